cli_sources = files(
  'bench.c',
  'convert.c',
  'defend.c',
  'explore.c',
  'hint.c',
  'input.c',
  'main.c',
  'move.c',
  'review.c',
  'show.c',
  'solve.c',
)
