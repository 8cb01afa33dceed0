app_sources += files(
  'analysis-panel.c',
  'graph.c',
  'marking.c',
  'review-list.c',
  'review-page.c',
  'review-row.c',
  'wording.c',
)
app_sources += gnome.compile_resources('coaching-resources', 'resources.xml', c_name: 'coaching')
