plain_tests += {
  'app/test-parts': app_dep,
}
