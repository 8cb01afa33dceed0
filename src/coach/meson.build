library_sources += files(
  'analysis.c',
  'figures.c',
  'grade.c',
  'outlook.c',
  'reason.c',
  'review.c',
  'threats.c',
)
