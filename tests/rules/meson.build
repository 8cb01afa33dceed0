plain_tests += {
  'rules/test-forbidden': [],
  'rules/test-game': [],
  'rules/test-named-openings': [],
  'rules/test-opening': [],
}
