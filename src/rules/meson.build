library_sources += files(
  'board.c',
  'error.c',
  'game.c',
  'opening.c',
  'point.c',
  'rule-set.c',
  'shapes.c',
)
