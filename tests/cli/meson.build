plain_tests += {
  'cli/test-commands': [],
}
