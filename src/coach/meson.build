library_sources += files(
  'analysis.c',
  'figures.c',
  'judge.c',
  'outlook.c',
  'reason.c',
  'review.c',
  'threats.c',
)
