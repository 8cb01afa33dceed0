library_sources += files(
  'details.c',
  'file.c',
  'main-line.c',
  'record.c',
  'sgf-read.c',
  'sgf-write.c',
  'text.c',
)
