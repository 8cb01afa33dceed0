plain_tests += {
  'play/test-clocks': [],
  'play/test-judging': [],
  'play/test-match': [],
  'play/test-openings': [],
  'play/test-session': [],
  'play/test-store': [],
}
