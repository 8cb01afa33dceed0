plain_tests += {
  'lab/test-lab': lab_dep,
}
