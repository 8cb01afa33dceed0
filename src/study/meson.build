library_sources += files(
  'analyser.c',
  'attempt-runner.c',
  'document.c',
  'edits.c',
  'reviewer.c',
)
