library_sources += files(
  'analysis.c',
  'blunder.c',
  'defences.c',
  'evaluation.c',
  'glicko.c',
  'grade.c',
  'hint.c',
  'lookahead.c',
  'reason.c',
  'review.c',
  'threats.c',
  'win.c',
)
