window_tests += ['app/access/test-listening']
