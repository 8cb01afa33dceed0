library_sources += files(
  'analyser.c',
  'attempt-runner.c',
  'defence-finder.c',
  'document.c',
  'edits.c',
  'indexer.c',
  'position-index.c',
  'reviewer.c',
)
