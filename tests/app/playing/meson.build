window_tests += [
  'app/playing/test-playing',
  'app/playing/test-remembering',
  'app/playing/test-tournament',
]
