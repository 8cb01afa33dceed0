plain_tests += {
  'coach/puzzles/test-attempt': [],
  'coach/puzzles/test-faults': [],
  'coach/puzzles/test-puzzles': [],
  'coach/puzzles/test-training': [],
}
plain_benchmarks += {'coach/puzzles/bench-faults': []}
