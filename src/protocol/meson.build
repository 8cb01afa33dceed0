protocol_sources = files(
  'brain.c',
  'conditions.c',
  'protocol.c',
  'requests.c',
  'swap2.c',
  'yixin.c',
)
protocol_dep = declare_dependency(
  link_with: static_library('gomoku-protocol', protocol_sources, dependencies: gomoku_dep),
  dependencies: gomoku_dep,
)
