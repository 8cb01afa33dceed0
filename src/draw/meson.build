draw_sources = files(
  'board-cache.c',
  'export.c',
  'geometry.c',
  'grain.c',
  'marks.c',
  'painter.c',
  'scene.c',
  'style.c',
)
draw_dep = declare_dependency(
  link_with: static_library('gomoku-draw', draw_sources, dependencies: [gomoku_dep, pango_dep]),
  dependencies: [gomoku_dep, pango_dep],
)
