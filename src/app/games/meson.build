app_sources += files(
  'game-row.c',
  'games-page.c',
  'record-card.c',
  'thumbnail.c',
)
app_sources += gnome.compile_resources('games-resources', 'resources.xml', c_name: 'games')
