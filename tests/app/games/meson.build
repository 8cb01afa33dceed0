window_tests += ['app/games/test-games']
window_benchmarks += ['app/games/bench-games']
