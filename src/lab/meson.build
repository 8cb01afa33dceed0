lab_command_sources = files(
  'fit.c',
  'main.c',
  'match.c',
  'mine-puzzles.c',
  'player.c',
  'prospect.c',
  'samples.c',
  'self-play.c',
  'solve-table.c',
)

# The parts that tests and benchmarks use too.
lab_sources = files(
  'rating.c',
  'referee.c',
  'sparring.c',
)
lab_dep = declare_dependency(
  link_with: static_library('gomoku-lab', lab_sources, dependencies: gomoku_dep),
  dependencies: gomoku_dep,
)
