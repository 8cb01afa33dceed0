plain_tests += {
  'play/test-assess': [],
  'play/test-clocks': [],
  'play/test-engine-queue': [],
  'play/test-match': [],
  'play/test-openings': [],
  'play/test-renju': [],
  'play/test-renju-plans': [],
  'play/test-review-terms': [],
  'play/test-session': [],
  'play/test-standing': [],
}
