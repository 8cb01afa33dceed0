library_sources += files(
  'board.c',
  'error.c',
  'game.c',
  'named-openings.c',
  'opening.c',
  'point.c',
  'rule-set.c',
  'shapes.c',
)
