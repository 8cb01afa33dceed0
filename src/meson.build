# Data is found from the program's own folder, so an installed tree can be moved.
to_prefix = ''
foreach folder : get_option('bindir').split('/')
  to_prefix = to_prefix / '..'
endforeach

config = configuration_data()
config.set_quoted('GOMOKU_APP_ID', app_id)
config.set_quoted('GOMOKU_VERSION', meson.project_version())
config.set_quoted('GOMOKU_BIN_DIR', prefix / get_option('bindir'))
config.set_quoted('GOMOKU_LOCALE_DIR', to_prefix / get_option('localedir'))
config.set_quoted('GOMOKU_SCHEMA_DIR', to_prefix / get_option('datadir') / 'glib-2.0' / 'schemas')
configure_file(output: 'config.h', configuration: config)

src_include = include_directories('.')

# No GTK among the dependencies, so none of these files can come to use it.
gomoku_library = static_library('gomoku',
  'rules/board.c',
  'rules/error.c',
  'rules/forbidden.c',
  'rules/game.c',
  'rules/point.c',
  'rules/rule-set.c',
  'engine/casual.c',
  'engine/chain.c',
  'engine/engine.c',
  'engine/fours.c',
  'engine/lines.c',
  'engine/moves.c',
  'engine/patterns.c',
  'engine/root.c',
  'engine/scores.c',
  'engine/search.c',
  'engine/shapes.c',
  'engine/solver.c',
  'engine/table.c',
  'engine/tactics.c',
  'engine/team.c',
  'engine/weights.c',
  'engine/worker.c',
  'record/details.c',
  'record/file.c',
  'record/main-line.c',
  'record/record.c',
  'record/sgf-read.c',
  'record/sgf-write.c',
  'record/text.c',
  'play/program.c',
  'play/save.c',
  'play/session.c',
  'play/shelf.c',
  'play/store.c',
  'play/thinker.c',
  dependencies: [glib_dep, gio_dep, math_dep],
)
gomoku_dep = declare_dependency(
  link_with: gomoku_library,
  include_directories: src_include,
  dependencies: [glib_dep, gio_dep, math_dep],
)

gomoku_cli = executable('gomoku-cli',
  'cli/bench.c',
  'cli/input.c',
  'cli/main.c',
  'cli/move.c',
  'cli/show.c',
  'cli/solve.c',
  dependencies: gomoku_dep,
  install: true,
)

protocol_dep = declare_dependency(
  link_with: static_library('gomoku-protocol',
    'cli/conditions.c',
    'cli/protocol.c',
    'cli/requests.c',
    dependencies: gomoku_dep,
  ),
  dependencies: gomoku_dep,
)
pbrain = executable('pbrain-gomoku', 'cli/pbrain.c', dependencies: protocol_dep, install: true)

resources = gnome.compile_resources('resources',
  configure_file(input: 'app/resources.xml.in', output: 'resources.xml', configuration: app_names),
  source_dir: ['app', '../data'],
)

# A library, so that tests and benchmarks can reach its parts.
app_library = static_library('gomoku-app',
  'app/application.c',
  'app/board-cells.c',
  'app/board-geometry.c',
  'app/board-layers.c',
  'app/board-painter.c',
  'app/board-picture.c',
  'app/board-view.c',
  'app/launch-options.c',
  'app/new-game-dialog.c',
  'app/play-page.c',
  'app/players-bar.c',
  'app/scene.c',
  'app/settings.c',
  'app/sound.c',
  'app/synth.c',
  'app/table-layout.c',
  'app/typing.c',
  'app/window.c',
  'app/wood.c',
  'app/wording.c',
  resources,
  dependencies: [gomoku_dep, gmodule_dep, gtk_dep, adwaita_dep],
)
app_dep = declare_dependency(
  link_whole: app_library,
  dependencies: [gomoku_dep, gtk_dep, adwaita_dep],
)

gomoku = executable('gomoku', 'app/main.c', dependencies: app_dep, install: true)

lab_dep = declare_dependency(
  link_with: static_library('gomoku-lab',
    'lab/rating.c',
    'lab/referee.c',
    'lab/sparring.c',
    dependencies: gomoku_dep,
  ),
  dependencies: gomoku_dep,
)
gomoku_lab = executable('gomoku-lab',
  'lab/fit.c',
  'lab/main.c',
  'lab/match.c',
  'lab/player.c',
  'lab/samples.c',
  'lab/self-play.c',
  'lab/solve-table.c',
  dependencies: lab_dep,
)
