plain_tests += {
  'record/test-sgf': [],
}
