library_sources += files(
  'attempt.c',
  'challenge.c',
  'check-answer.c',
  'faults.c',
  'lesson-positions.c',
  'puzzle.c',
  'streak.c',
  'training.c',
)
