plain_tests += {
  'study/test-document': [],
  'study/test-position-index': [],
  'study/test-scheduling': [],
}
plain_benchmarks += {'study/bench-index': []}
