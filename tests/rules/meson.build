plain_tests += {
  'rules/test-forbidden': [],
  'rules/test-game': [],
  'rules/test-opening': [],
}
