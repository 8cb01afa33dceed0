library_sources += files(
  'drafts.c',
  'history.c',
  'lock.c',
  'progress.c',
  'resume.c',
  'save-files.c',
  'store.c',
  'summary.c',
  'write-file.c',
)
