plain_tests += {'app/learn/test-lessons': app_dep}
