plain_tests += {'app/study/test-document': app_dep}
window_tests += ['app/study/test-replay']
