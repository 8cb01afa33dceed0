cli_sources = files(
  'bench.c',
  'convert.c',
  'input.c',
  'main.c',
  'move.c',
  'show.c',
  'solve.c',
)
