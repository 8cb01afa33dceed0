plain_tests += {
  'lab/test-lab': lab_dep,
  'lab/test-training': lab_dep,
}
