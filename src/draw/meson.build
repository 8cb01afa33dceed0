draw_sources = files(
  'board-cache.c',
  'export.c',
  'geometry.c',
  'marks.c',
  'painter.c',
  'scene.c',
  'wood.c',
)
draw_dep = declare_dependency(
  link_with: static_library('gomoku-draw', draw_sources, dependencies: [gomoku_dep, pango_dep]),
  dependencies: [gomoku_dep, pango_dep],
)
