app_sources += files(
  'learn-page.c',
)
app_sources += gnome.compile_resources('learn-resources', 'resources.xml', c_name: 'learn')
