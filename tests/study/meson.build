plain_tests += {
  'study/test-document': [],
  'study/test-position-index': [],
  'study/test-library': [],
  'study/test-scheduling': [],
  'study/test-study': [],
}
plain_benchmarks += {'study/bench-index': []}
