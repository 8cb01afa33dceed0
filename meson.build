project('gomoku', 'c',
  version: '1.0.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=c11', 'warning_level=2', 'buildtype=release'],
)

app_id = 'io.github.gomoku_gtk.Gomoku'

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

add_project_arguments(
  cc.get_supported_arguments(
    '-Wcast-qual', '-Wconversion', '-Wno-sign-conversion', '-Wformat=2', '-Wmissing-prototypes',
    '-Wold-style-definition', '-Wpointer-arith', '-Wshadow', '-Wstrict-prototypes', '-Wundef',
    '-Wvla', '-Wwrite-strings',
  ),
  '-D_POSIX_C_SOURCE=200809L',
  '-DGETTEXT_PACKAGE="@0@"'.format(meson.project_name()),
  # Debian 12 is the floor: newer calls warn, and so do no newer deprecations. A newer call goes
  # under GTK_CHECK_VERSION, with G_GNUC_BEGIN_IGNORE_DEPRECATIONS to silence that warning.
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  language: 'c',
)

if get_option('fuzz')
  assert(cc.get_id() == 'clang', 'The fuzzers need clang: see docs/architecture.md')
  # Under clang, GLib's _() drops a const.
  add_project_arguments('-fsanitize=fuzzer-no-link', '-Wno-cast-qual', language: 'c')
endif

math_dep = cc.find_library('m', required: false)
glib_dep = dependency('glib-2.0', version: '>= 2.74', include_type: 'system')
gio_dep = dependency('gio-2.0', version: '>= 2.74', include_type: 'system')
uchardet_dep = dependency('uchardet', include_type: 'system')
pango_dep = dependency('pangocairo', include_type: 'system')
gtk_dep = dependency('gtk4', version: '>= 4.8', include_type: 'system')
adwaita_dep = dependency('libadwaita-1', version: '>= 1.2', include_type: 'system')
pulse_dep = dependency('libpulse-simple', include_type: 'system')

prefix = get_option('prefix')

subdir('data')
subdir('src')
subdir('po')
subdir('tests')
if get_option('fuzz')
  subdir('tests/fuzz')
endif

gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: true,
  update_desktop_database: true,
  update_mime_database: true,
)
