library_sources += files(
  'attempt.c',
  'challenge.c',
  'check-answer.c',
  'lesson-positions.c',
  'puzzle.c',
)
