plain_tests += {
  'storage/test-history': [],
  'storage/test-progress': [],
  'storage/test-store': [],
  'storage/test-write-file': [],
}
