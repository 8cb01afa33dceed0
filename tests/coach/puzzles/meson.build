plain_tests += {
  'coach/puzzles/test-attempt': [],
  'coach/puzzles/test-progress': [],
  'coach/puzzles/test-puzzles': [],
}
