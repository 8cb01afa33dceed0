plain_tests += {
  'study/test-document': [],
}
