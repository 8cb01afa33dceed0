plain_tests += {
  'coach/puzzles/test-attempt': [],
  'coach/puzzles/test-puzzles': [],
}
