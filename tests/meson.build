check_dep = dependency('check', version: '>= 0.15', include_type: 'system', required: get_option('tests'))
atspi_dep = dependency('atspi-2', include_type: 'system', required: get_option('tests'))
if not check_dep.found() or not atspi_dep.found()
  subdir_done()
endif

test_variables = {
  'GOMOKU_TEST_DATA': meson.current_source_dir() / 'data',
  'GOMOKU_TEST_PROGRAMS': meson.project_build_root() / 'src',
  'GSETTINGS_BACKEND': 'memory',
  'G_DEBUG': 'fatal-criticals',
  'G_SLICE': 'always-malloc',
  'LC_ALL': 'C.UTF-8',
  'LANGUAGE': '',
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
  link_with: static_library('test-driver', 'app/driver.c', dependencies: [support_dep, atspi_dep]),
  dependencies: [support_dep, atspi_dep],
)
with_desktop = find_program('support/with-desktop')
programs = [gomoku, gomoku_cli, gomoku_lab, pbrain, compiled_schema, desktop_file, metainfo_file]

foreach name, dependency : {
  'rules/test-forbidden': [],
  'rules/test-game': [],
  'engine/test-levels': lab_dep,
  'engine/test-patterns': [],
  'engine/test-search': [],
  'engine/test-solver': lab_dep,
  'engine/test-threads': [],
  'record/test-sgf': [],
  'play/test-session': [],
  'play/test-store': [],
  'cli/test-commands': [],
  'cli/test-protocol': protocol_dep,
  'lab/test-lab': lab_dep,
  'app/test-parts': app_dep,
  'desktop/test-data': [],
}
  test(name,
    executable(name.underscorify(), name + '.c', dependencies: [support_dep, dependency]),
    depends: programs,
    env: test_variables,
    protocol: 'tap',
    timeout: 600,
  )
endforeach

foreach name : ['app/test-playing', 'app/test-remembering', 'desktop/test-window']
  test(name, with_desktop,
    args: executable(name.underscorify(), name + '.c', dependencies: driver_dep),
    depends: programs,
    env: window_variables,
    protocol: 'tap',
    suite: 'window',
    # Two servers that start together can pick the same display.
    is_parallel: false,
    timeout: 600,
  )
endforeach

foreach name : ['levels', 'search']
  benchmark(name, executable('bench_' + name, 'bench' / name + '.c', dependencies: lab_dep), timeout: 600)
endforeach
foreach name : ['start-up', 'drawing', 'main-loop']
  benchmark(name, with_desktop,
    args: executable('bench_' + name.underscorify(), 'bench' / name + '.c', dependencies: app_dep),
    depends: compiled_schema,
    timeout: 600,
  )
endforeach
