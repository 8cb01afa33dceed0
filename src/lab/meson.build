lab_command_sources = files(
  'calibrate.c',
  'compare.c',
  'fit-samples.c',
  'fit.c',
  'generation.c',
  'main.c',
  'match.c',
  'mine-puzzles.c',
  'network/train.c',
  'openings.c',
  'parameters.c',
  'player.c',
  'rate-openings.c',
  'self-play.c',
  'solve-table.c',
  'trial.c',
  'tune.c',
)

# The parts that tests and benchmarks use too.
lab_sources = files(
  'commands.c',
  'elo.c',
  'find-puzzles.c',
  'game-files.c',
  'grade-puzzle.c',
  'labels.c',
  'network/factors.c',
  'network/model.c',
  'network/muon.c',
  'network/optimiser.c',
  'network/quantise.c',
  'network/sample.c',
  'referee.c',
)
lab_dep = declare_dependency(
  link_with: static_library('gomoku-lab', lab_sources,
    # These let the trainer's loops be vectorised, and change no result.
    c_args: ['-fno-math-errno', '-fno-trapping-math'],
    dependencies: gomoku_dep,
  ),
  dependencies: gomoku_dep,
)
