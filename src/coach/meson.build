library_sources += files(
  'analysis.c',
  'blunder.c',
  'defences.c',
  'evaluation.c',
  'grade.c',
  'hint.c',
  'reason.c',
  'review.c',
  'threats.c',
  'win.c',
)
