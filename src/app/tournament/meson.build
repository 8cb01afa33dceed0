app_sources += files(
  'actions.c',
  'dialogs.c',
  'panel.c',
  'rows.c',
  'wording.c',
)
app_sources += gnome.compile_resources('tournament-resources', 'resources.xml', c_name: 'tournament')
