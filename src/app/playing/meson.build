app_sources += files(
  'advice.c',
  'contest-actions.c',
  'contest-dialogs.c',
  'contest-panel.c',
  'contest-rows.c',
  'contest-wording.c',
  'launch-options.c',
  'new-game-dialog.c',
  'play-page.c',
  'players-bar.c',
  'rules-form.c',
)
app_sources += gnome.compile_resources('playing-resources', 'resources.xml', c_name: 'playing')
