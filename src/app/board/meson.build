app_sources += files(
  'cells.c',
  'layers.c',
  'point-entry.c',
  'typing.c',
  'view.c',
)
