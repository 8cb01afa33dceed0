library_sources += files(
  'document.c',
  'edits.c',
)
