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
library_sources = []
foreach folder : ['rules', 'engine', 'engine/network', 'record', 'coach', 'coach/puzzles', 'play', 'storage', 'study']
  subdir(folder)
endforeach
gomoku_library = static_library('gomoku', library_sources,
  c_args: network_file_argument,
  dependencies: [glib_dep, gio_dep, math_dep, uchardet_dep],
)
gomoku_dep = declare_dependency(
  link_with: gomoku_library,
  include_directories: src_include,
  dependencies: [glib_dep, gio_dep, math_dep],
)

foreach folder : ['draw', 'cli', 'protocol', 'lab', 'app']
  subdir(folder)
endforeach

# Made here, so that all the programs of a build tree are in one folder.
gomoku = executable('gomoku', 'app/main.c', dependencies: app_dep, install: true)
gomoku_cli = executable('gomoku-cli', cli_sources, dependencies: draw_dep, install: true)
pbrain = executable('pbrain-gomoku', 'protocol/pbrain.c', dependencies: protocol_dep, install: true)
gomoku_lab = executable('gomoku-lab', lab_command_sources, dependencies: [lab_dep, protocol_dep])
