app_sources += files(
  'badge.c',
  'briefing-scene.c',
  'briefing-words.c',
  'challenge-page.c',
  'challenge-panel.c',
  'course.c',
  'guide.c',
  'learn-page.c',
  'lessons.c',
  'path.c',
  'puzzle-sets.c',
  'set-page.c',
)
app_sources += gnome.compile_resources('learn-resources', 'resources.xml', c_name: 'learn')
