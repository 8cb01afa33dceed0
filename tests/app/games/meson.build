plain_tests += {'app/games/test-history': []}
window_tests += ['app/games/test-games']
window_benchmarks += ['app/games/bench-games']
