library_sources += files(
  'lock.c',
  'write-file.c',
)
