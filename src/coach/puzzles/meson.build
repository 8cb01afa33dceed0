library_sources += files(
  'attempt.c',
  'challenge.c',
  'judge.c',
  'progress.c',
  'puzzle.c',
)
