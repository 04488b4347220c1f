public_headers = include_directories('include')
core_headers = include_directories('.', 'include')
core_deps = [glib, gmodule, yaml, threads, libm]
core_args = ['-DCAROM_VERSION="@0@"'.format(meson.project_version())]

# Checking the world after every tick about doubles its cost.
debugging = get_option('buildtype') == 'debug' or get_option('b_sanitize') != 'none'
if get_option('validate') or (debugging and not embedded)
  core_args += '-DVALIDATE_EACH_TICK=true'
endif
if wheel
  core_args += '-DPLUGINS_FROM_LIBRARY="plugins"'
endif

# Each folder uses only those before it.
core_sources = []
foreach folder : [
  'base',
  'geometry',
  'space',
  'yaml',
  'model',
  'formula',
  'plugin',
  'rules',
  'state',
  'collide',
  'sim',
  'tick',
  'host',
  'maps',
  'scenario',
  'api',
  'save',
  'explain',
]
  subdir(folder)
endforeach

libcarom = build_target(
  'carom',
  core_sources,
  platform,
  target_type: library_type,
  c_args: core_args,
  include_directories: core_headers,
  dependencies: core_deps,
  gnu_symbol_visibility: 'hidden',
  version: meson.project_version(),
  install: not wheel,
)

carom_dep = declare_dependency(
  link_with: libcarom,
  include_directories: public_headers,
  compile_args: same_bits_args,
  dependencies: glib,
)

# For tests of what the library does not export.
internals_dep = declare_dependency(
  link_with: static_library(
    'carom-internals',
    objects: libcarom.extract_all_objects(recursive: true),
    build_by_default: false,
  ),
  include_directories: core_headers,
  dependencies: core_deps,
)

carom_plugin_dep = declare_dependency(
  include_directories: public_headers,
  compile_args: same_bits_args,
)

meson.override_dependency('carom-plugin', carom_plugin_dep)

if wheel
  subdir_done()
endif

install_subdir('include/carom', install_dir: get_option('includedir'))

pc_variables = {
  'headersdir': '${includedir}',
  'pluginsdir': '${prefix}' / pluginsdir,
  'bindir': '${prefix}' / get_option('bindir'),
}
pc_uninstalled_variables = {
  'headersdir': meson.current_source_dir() / 'include',
  'pluginsdir': meson.project_build_root() / 'plugins',
  'bindir': meson.project_build_root() / 'cli',
}

pkgconfig.generate(
  libcarom,
  description: 'Decides what happens when 2D objects meet',
  requires: 'glib-2.0',
  libraries: embedder_rpath,
  extra_cflags: same_bits_args,
  variables: pc_variables,
  uninstalled_variables: pc_uninstalled_variables,
)

pkgconfig.generate(
  name: 'carom-plugin',
  description: 'The header for Carom plugins, which link nothing',
  extra_cflags: ['-I${headersdir}'] + same_bits_args,
  variables: pc_variables,
  uninstalled_variables: pc_uninstalled_variables,
)
