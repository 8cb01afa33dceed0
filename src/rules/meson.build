library_sources += files(
  'board.c',
  'error.c',
  'forbidden.c',
  'game.c',
  'opening.c',
  'point.c',
  'rule-set.c',
)
