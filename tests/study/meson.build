plain_tests += {
  'study/test-document': [],
  'study/test-scheduling': [],
}
