cli_sources = files(
  'bench.c',
  'convert.c',
  'hint.c',
  'input.c',
  'main.c',
  'move.c',
  'review.c',
  'show.c',
  'solve.c',
)
