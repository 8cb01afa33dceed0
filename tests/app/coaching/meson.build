window_tests += []
