plain_tests += {
  'coach/test-reasons': lab_dep,
  'coach/test-review': lab_dep,
}
plain_benchmarks += {'coach/bench-review': []}
