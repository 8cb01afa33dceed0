plain_tests += {
  'play/test-session': [],
  'play/test-store': [],
}
