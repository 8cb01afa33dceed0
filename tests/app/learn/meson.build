plain_tests += {'app/learn/test-lessons': app_dep}
window_tests += ['app/learn/test-learning']
