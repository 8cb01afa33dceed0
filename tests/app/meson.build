plain_tests += {
  'app/test-parts': app_dep,
  'app/course/test-lessons': app_dep,
}
window_tests += [
  'app/test-random-input',
  'app/test-screen-reader',
  'app/games/test-games',
  'app/learn/test-learning',
  'app/new-game/test-choices',
  'app/playing/test-coaching',
  'app/playing/test-playing',
  'app/playing/test-remembering',
  'app/playing/test-tournament',
  'app/progress/test-practice',
  'app/progress/test-progress',
  'app/shell/test-layout',
  'app/study/test-replay',
  'app/study/test-tabs',
]
widget_tests += ['app/playing/test-layout']
window_benchmarks += ['app/games/bench-games']
