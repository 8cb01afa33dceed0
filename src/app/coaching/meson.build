app_sources += files(
)
app_sources += gnome.compile_resources('coaching-resources', 'resources.xml', c_name: 'coaching')
