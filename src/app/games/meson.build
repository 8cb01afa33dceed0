app_sources += files(
)
app_sources += gnome.compile_resources('games-resources', 'resources.xml', c_name: 'games')
