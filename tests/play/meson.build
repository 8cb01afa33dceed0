plain_tests += {
  'play/test-clocks': [],
  'play/test-assess': [],
  'play/test-match': [],
  'play/test-openings': [],
  'play/test-session': [],
}
