app_sources = files(
  'actions.c',
  'application.c',
  'navigator.c',
  'page.c',
  'panel-layout.c',
  'play-layout.c',
  'preferences.c',
  'quitting.c',
  'settings.c',
  'sound.c',
  'synth.c',
  'window.c',
  'wording.c',
)
app_sources += gnome.compile_resources('resources',
  configure_file(input: 'resources.xml.in', output: 'resources.xml', configuration: app_names),
  source_dir: ['.', '../../data'],
)
foreach folder : ['access', 'board', 'playing', 'tournament', 'games', 'study', 'coaching', 'learn']
  subdir(folder)
endforeach

# A library, so that tests and benchmarks can reach its parts.
app_library = static_library('gomoku-app', app_sources,
  dependencies: [draw_dep, gtk_dep, adwaita_dep, pulse_dep],
)
app_dep = declare_dependency(link_whole: app_library, dependencies: [draw_dep, gtk_dep, adwaita_dep])
