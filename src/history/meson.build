library_sources += files(
  'history.c',
  'resume.c',
  'summary.c',
)
