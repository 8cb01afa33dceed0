app_sources += files(
  'marking.c',
  'wording.c',
)
app_sources += gnome.compile_resources('coaching-resources', 'resources.xml', c_name: 'coaching')
