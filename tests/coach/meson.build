plain_tests += {
}
