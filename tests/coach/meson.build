plain_tests += {
  'coach/test-defences': [],
  'coach/test-hints': lab_dep,
  'coach/test-opening-moves': [],
  'coach/test-reasons': lab_dep,
  'coach/test-review': lab_dep,
}
plain_benchmarks += {'coach/bench-defences': [], 'coach/bench-hints': [], 'coach/bench-review': []}
