plain_tests += {'storage/test-write-file': []}
