plain_tests += {
  'protocol/test-protocol': protocol_dep,
}
