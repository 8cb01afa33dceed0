library_sources += files(
  'attempt.c',
  'challenge.c',
  'judge.c',
  'lesson-positions.c',
  'progress.c',
  'puzzle.c',
)
