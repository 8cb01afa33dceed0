app_sources += files(
)
app_sources += gnome.compile_resources('study-resources', 'resources.xml', c_name: 'study')
