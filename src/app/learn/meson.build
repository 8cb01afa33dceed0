app_sources += files(
)
app_sources += gnome.compile_resources('learn-resources', 'resources.xml', c_name: 'learn')
