records_dep = declare_dependency(
  link_with: static_library('test-records', 'records.c', dependencies: support_dep, include_directories: '..'),
)
plain_tests += {
  'record/test-assumed-rules': records_dep,
  'record/test-formats': records_dep,
  'record/test-generated': records_dep,
  'record/test-limits': records_dep,
  'record/test-markup': records_dep,
  'record/test-pictures': draw_dep,
  'record/test-procedure': [],
  'record/test-reading': records_dep,
  'record/test-round-trips': records_dep,
  'record/test-sgf': [],
  'record/test-text': records_dep,
  'record/test-tree': records_dep,
  'record/test-writing': records_dep,
}
plain_benchmarks += {'record/bench-reading': []}
