cli_sources = files(
  'bench.c',
  'input.c',
  'main.c',
  'move.c',
  'show.c',
  'solve.c',
)
