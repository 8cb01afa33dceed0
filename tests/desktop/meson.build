plain_tests += {
  'desktop/test-data': [],
}
window_tests += ['desktop/test-window']
