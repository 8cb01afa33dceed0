datadir = get_option('datadir')

# A store wants the screenshots on the web, where only a publisher can put them.
screenshot_url = get_option('screenshot_url')
if screenshot_url == ''
  install_subdir('screenshots', install_dir: datadir / 'gomoku')
  screenshot_url = 'file://' + (prefix / datadir / 'gomoku' / 'screenshots').replace(' ', '%20')
endif

app_names = {
  'APP_ID': app_id,
  'APP_PATH': '/' + app_id.replace('.', '/') + '/',
  'BIN_DIR': prefix / get_option('bindir'),
  'SCREENSHOT_URL': screenshot_url,
  'VERSION': meson.project_version(),
}

desktop_file = i18n.merge_file(
  input: configure_file(input: 'gomoku.desktop.in', output: 'desktop.in', configuration: app_names),
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'applications',
)

metainfo_file = i18n.merge_file(
  input: configure_file(
    input: 'gomoku.metainfo.xml.in',
    output: 'gomoku.metainfo.xml',
    configuration: app_names,
  ),
  output: app_id + '.metainfo.xml',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'metainfo',
)

mime_file = i18n.merge_file(
  input: 'gomoku.mime.xml.in',
  output: app_id + '.xml',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'mime' / 'packages',
)

schema = configure_file(
  input: 'gomoku.gschema.xml.in',
  output: app_id + '.gschema.xml',
  configuration: app_names,
  install_dir: datadir / 'glib-2.0' / 'schemas',
)

# For running from the build tree, under `meson devenv` and in the tests.
compiled_schema = custom_target(
  input: schema,
  output: 'gschemas.compiled',
  command: [find_program('glib-compile-schemas'), '--strict', '@OUTDIR@'],
  build_by_default: true,
)
devenv = {'GSETTINGS_SCHEMA_DIR': meson.current_build_dir()}
meson.add_devenv(devenv)

# gettext has no such variable, so the build tree gets a share folder like a prefix's.
share = meson.project_build_root() / 'share'
run_command('mkdir', '-p', share / 'glib-2.0', check: true)
run_command('ln', '-sfn', '../po', share / 'locale', check: true)
run_command('ln', '-sfn', '../../data', share / 'glib-2.0' / 'schemas', check: true)

icons = datadir / 'icons' / 'hicolor'
install_data('icon.svg', rename: app_id + '.svg', install_dir: icons / 'scalable' / 'apps')
install_data('icon-symbolic.svg',
  rename: app_id + '-symbolic.svg',
  install_dir: icons / 'symbolic' / 'apps',
)

install_man('gomoku.6', 'gomoku-cli.1', 'pbrain-gomoku.1')
