app_sources += files(
  'advice.c',
  'launch-options.c',
  'new-game-dialog.c',
  'play-page.c',
  'players-bar.c',
  'rules-form.c',
)
app_sources += gnome.compile_resources('playing-resources', 'resources.xml', c_name: 'playing')
