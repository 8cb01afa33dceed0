app_sources += files(
  'announcer.c',
  'board-speech.c',
)
