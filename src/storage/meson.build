library_sources += files(
  'drafts.c',
  'history.c',
  'in-place.c',
  'lock.c',
  'progress.c',
  'rater.c',
  'resume.c',
  'reviews.c',
  'save-files.c',
  'store.c',
  'summary.c',
  'write-file.c',
)
