project(
  'carom',
  'c',
  version: '1.0.0',
  license: 'MIT',
  meson_version: '>= 0.61',
  default_options: ['c_std=c11', 'warning_level=2', 'buildtype=release'],
)

fs = import('fs')
cc = meson.get_compiler('c')

# A fused multiply-add rounds differently, so results would depend on the processor.
same_bits_args = ['-ffp-contract=off']

add_project_arguments(
  same_bits_args,
  '-D_GNU_SOURCE',
  cc.get_supported_arguments(
    '-fno-math-errno',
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

glib = dependency('glib-2.0', version: '>= 2.72')
gmodule = dependency('gmodule-no-export-2.0')
gio = dependency('gio-2.0')
yaml = dependency('yaml-0.1')
threads = dependency('threads')
libm = cc.find_library('m', required: false)

pluginsdir = get_option('libdir') / 'carom' / 'plugins'
pkgdatadir = get_option('datadir') / 'carom'

subdir('core')
foreach part : ['core/draw', 'plugins', 'cli', 'gui', 'data', 'docs']
  if fs.exists(part / 'meson.build')
    subdir(part)
  endif
endforeach
if get_option('tests') and not meson.is_subproject()
  subdir('tests')
endif
