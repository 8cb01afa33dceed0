plain_tests += {
  'engine/test-levels': level_stats_dep,
  'engine/test-network': [],
  'engine/test-patterns': [],
  'engine/test-search': [],
  'engine/test-solver': lab_dep,
  'engine/test-threads': [],
  'engine/test-work-sharing': [],
}
