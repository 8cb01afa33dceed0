check_dep = dependency('check', version: '>= 0.15', include_type: 'system', required: get_option('tests'))
atspi_dep = dependency('atspi-2', include_type: 'system', required: get_option('tests'))
if not check_dep.found() or not atspi_dep.found()
  subdir_done()
endif

test_variables = devenv + {
  'GOMOKU_TEST_DATA': meson.current_source_dir() / 'data',
  'GOMOKU_TEST_PROGRAMS': meson.project_build_root() / 'src',
  'GSETTINGS_BACKEND': 'memory',
  'G_DEBUG': 'fatal-criticals',
  'G_SLICE': 'always-malloc',
  'LC_ALL': 'C.UTF-8',
  'LANGUAGE': '',
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions="@0@"'.format(
    meson.current_source_dir() / 'support' / 'leaks.supp',
  ),
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
}
# GTK, fontconfig and libatspi keep memory until the process ends.
window_variables = test_variables + {'ASAN_OPTIONS': 'detect_leaks=0'}

support_dep = declare_dependency(
  link_with: static_library('test-support',
    'support/games.c',
    'support/runner.c',
    'support/sessions.c',
    'support/system.c',
    dependencies: [gomoku_dep, check_dep],
  ),
  dependencies: [gomoku_dep, check_dep],
)
driver_dep = declare_dependency(
  link_with: static_library('test-driver',
    'app/driver.c',
    'app/lookup.c',
    dependencies: [support_dep, atspi_dep],
  ),
  dependencies: [support_dep, atspi_dep],
)
level_stats_dep = declare_dependency(sources: files('support/level-stats.c'))
self_play_dep = declare_dependency(sources: files('support/self-play.c'))
with_desktop = find_program('support/with-desktop')
programs = [
  gomoku, gomoku_cli, gomoku_lab, pbrain, compiled_schema, desktop_file, metainfo_file, mime_file,
]

# Each folder adds its programs to these, with what they need beyond the library.
plain_tests = {}
window_tests = []
widget_tests = [] # these build their windows themselves
plain_benchmarks = {}
window_benchmarks = []
foreach folder : [
  'rules', 'engine', 'record', 'storage', 'coach', 'coach/puzzles', 'play', 'cli', 'protocol', 'lab',
  'study', 'app', 'desktop', 'bench',
]
  subdir(folder)
endforeach

# The longest start first, so that no core is left with one of them at the end.
priorities = {
  'app/test-random-input': 3,
  'app/playing/test-playing': 2,
  'app/playing/test-tournament': 2,
  'app/study/test-tabs': 2,
  'cli/test-commands': 1,
  'coach/test-review': 1,
  'study/test-study': 1,
}

foreach name, dependency : plain_tests
  test(name,
    executable(name.underscorify(), name + '.c', dependencies: [support_dep, dependency]),
    depends: programs,
    env: test_variables,
    protocol: 'tap',
    priority: priorities.get(name, 0),
    timeout: 1200,
  )
endforeach

foreach name : window_tests + widget_tests
  test(name, with_desktop,
    args: executable(name.underscorify(), name + '.c',
      dependencies: name in widget_tests ? [support_dep, app_dep] : driver_dep,
    ),
    depends: programs,
    env: window_variables,
    protocol: 'tap',
    priority: priorities.get(name, 1),
    suite: 'window',
    timeout: 1200,
  )
endforeach

foreach name, dependency : plain_benchmarks
  benchmark(name.split('/')[-1].replace('bench-', ''),
    executable(name.underscorify(), name + '.c', dependencies: [gomoku_dep, dependency]),
    env: {'GOMOKU_TEST_DATA': test_variables['GOMOKU_TEST_DATA']},
    timeout: 3600,
  )
endforeach

foreach name : window_benchmarks
  benchmark(name.split('/')[-1].replace('bench-', ''), with_desktop,
    args: executable(name.underscorify(), name + '.c', dependencies: app_dep),
    depends: compiled_schema,
    env: devenv,
    timeout: 600,
  )
endforeach
