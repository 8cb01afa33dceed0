app_sources += files(
  'launch-options.c',
  'new-game-dialog.c',
  'play-page.c',
  'players-bar.c',
)
app_sources += gnome.compile_resources('playing-resources', 'resources.xml', c_name: 'playing')
