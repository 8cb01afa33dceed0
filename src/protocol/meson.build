protocol_sources = files(
  'conditions.c',
  'protocol.c',
  'requests.c',
  'swap2.c',
)
protocol_dep = declare_dependency(
  link_with: static_library('gomoku-protocol', protocol_sources, dependencies: gomoku_dep),
  dependencies: gomoku_dep,
)
