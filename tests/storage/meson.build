plain_tests += {
  'storage/test-history': [],
  'storage/test-in-place': [],
  'storage/test-progress': [],
  'storage/test-store': [],
  'storage/test-write-file': [],
}
