library_sources += files(
  'program.c',
  'save.c',
  'session.c',
  'shelf.c',
  'store.c',
  'thinker.c',
)
