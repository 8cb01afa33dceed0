window_tests += ['app/coaching/test-coaching']
