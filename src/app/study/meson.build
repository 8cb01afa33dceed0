app_sources += files(
  'choice-page.c',
  'comment-view.c',
  'document.c',
  'draft.c',
  'edits.c',
  'move-list.c',
  'open-file.c',
  'phrases.c',
  'play-from-here.c',
  'saving.c',
  'set-up-page.c',
  'study-actions.c',
  'study-page.c',
  'transfer.c',
)
app_sources += gnome.compile_resources('study-resources', 'resources.xml', c_name: 'study')
