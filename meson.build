project(
  'carom',
  'c',
  version: '1.0.0',
  license: 'MIT',
  meson_version: '>= 0.61',
  default_options: ['c_std=c11', 'warning_level=2', 'buildtype=release'],
)

fs = import('fs')
pkgconfig = import('pkgconfig')
cc = meson.get_compiler('c')

# A fused multiply-add rounds differently, so results would depend on the processor.
same_bits_args = ['-ffp-contract=off']

add_project_arguments(
  same_bits_args,
  '-D_GNU_SOURCE',
  # What a later GLib adds is an error, and what it deprecates is not.
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_72',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_72',
  cc.get_supported_arguments(
    '-fno-math-errno',
    '-fno-trapping-math',
    '-Wformat=2',
    '-Wimplicit-fallthrough',
    '-Wmissing-prototypes',
    '-Wpointer-arith',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
    '-Wno-missing-field-initializers',
  ),
  language: 'c',
)

# Meson builds a subproject as it does the project, by default at -O0, which is five times slower.
if meson.is_subproject() and get_option('optimize') and get_option('buildtype') != 'plain'
  if get_option('optimization') in ['0', 'g']
    add_project_arguments(cc.get_supported_arguments('-O3'), language: 'c')
  endif
endif

glib = dependency('glib-2.0', version: '>= 2.72')
gmodule = dependency('gmodule-no-export-2.0')
yaml = dependency('yaml-0.1')
threads = dependency('threads')
libm = cc.find_library('m', required: false)

# A wheel has the libraries inside its extension module, and the plugins beside that.
wheel = get_option('wheel')
embedded = wheel or meson.is_subproject()
library_type = wheel ? 'static_library' : 'shared_library'
if wheel
  pluginsdir = import('python').find_installation().get_install_dir(pure: false) / 'carom/plugins'
else
  pluginsdir = get_option('libdir') / 'carom' / 'plugins'
endif
pkgdatadir = get_option('datadir') / 'carom'

# Outside /usr the system may not look in libdir, so programs carry the way there: Carom's own
# from where they are, which lets the prefix be moved, and embedders' through the .pc files.
install_rpath = ''
embedder_rpath = []
if get_option('prefix') != '/usr'
  install_rpath = get_option('prefix') / get_option('libdir')
  embedder_rpath = ['-Wl,-rpath,${libdir}']
  if not fs.is_absolute(get_option('bindir')) and not fs.is_absolute(get_option('libdir'))
    install_rpath = '$ORIGIN'
    foreach level : get_option('bindir').split('/')
      install_rpath = install_rpath / '..'
    endforeach
    install_rpath = install_rpath / get_option('libdir')
  endif
endif

# A project that embeds Carom gets the programs only by asking for them, and the painter if it can.
wants_viewer = get_option('viewer').enabled() or (not embedded and not get_option('cli').disabled())
has_cli = wants_viewer or get_option('cli').enabled()
draw_option = has_cli ? true : get_option('draw')
cairo = dependency('cairo', version: '>= 1.16', required: draw_option)
pangocairo = dependency('pangocairo', version: '>= 1.44', required: draw_option)
has_draw = cairo.found() and pangocairo.found()

subdir('core')
if has_draw
  subdir('core/draw')
endif
subdir('plugins')
if has_cli
  gio = dependency('gio-2.0')
  subdir('cli')
endif
if wants_viewer
  subdir('gui')
endif
if not meson.is_subproject()
  subdir('python')
endif
if has_cli and not embedded
  subdir('data')
  subdir('docs')
  if get_option('tests')
    subdir('tests')
  endif
endif

# Nothing links the plugins, so an empty header makes a project that embeds Carom build them.
plugins_built = custom_target(
  output: 'carom-plugins-built.h',
  command: ['touch', '@OUTPUT@'],
  depends: bundled_plugins,
)
meson.override_dependency('carom', declare_dependency(dependencies: carom_dep, sources: plugins_built))
