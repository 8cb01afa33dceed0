app_sources += files(
  'badge.c',
  'briefing-scene.c',
  'briefing-words.c',
  'challenge-page.c',
  'challenge-panel.c',
  'course.c',
  'guide-page.c',
  'learn-page.c',
  'lessons.c',
  'puzzle-sets.c',
  'set-page.c',
)
app_sources += gnome.compile_resources('learn-resources', 'resources.xml', c_name: 'learn')
