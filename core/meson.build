public_headers = include_directories('include')
core_headers = include_directories('.', 'include')
core_deps = [glib, gmodule, yaml, threads, libm]
core_args = ['-DCAROM_VERSION="@0@"'.format(meson.project_version())]

core_sources = files(
  'base/arena.c',
  'base/array.c',
  'base/base.c',
  'base/crew.c',
  'base/heap.c',
  'base/number.c',
  'base/sort.c',
  'base/text.c',
  'geometry/approach.c',
  'geometry/circles.c',
  'geometry/hull.c',
  'geometry/outline.c',
  'geometry/shape.c',
  'geometry/trig.c',
  'space/broad.c',
  'space/index.c',
  'space/row.c',
  'space/scan.c',
  'model/model.c',
  'model/names.c',
  'model/node-hint.c',
  'model/node-number.c',
  'model/node-pack.c',
  'model/node-report.c',
  'model/node-source.c',
  'model/node-value.c',
  'model/node-yaml.c',
  'model/node.c',
  'model/param-bind.c',
  'model/param.c',
  'model/selector.c',
  'policy/blueprint.c',
  'policy/descriptor.c',
  'policy/loader.c',
  'policy/matrix.c',
  'policy/plan.c',
  'policy/policy.c',
  'policy/registry-path.c',
  'policy/registry.c',
  'policy/rule.c',
  'world/agenda.c',
  'world/blocks.c',
  'world/call.c',
  'world/change.c',
  'world/commit.c',
  'world/condition.c',
  'world/configure.c',
  'world/contacts.c',
  'world/edges.c',
  'world/event-json.c',
  'world/events.c',
  'world/extra.c',
  'world/find.c',
  'world/gauge.c',
  'world/hash.c',
  'world/haul.c',
  'world/hits.c',
  'world/host-change.c',
  'world/host-read.c',
  'world/host.c',
  'world/layers.c',
  'world/meet.c',
  'world/move.c',
  'world/narrow.c',
  'world/nearby.c',
  'world/object.c',
  'world/query.c',
  'world/read.c',
  'world/script.c',
  'world/search.c',
  'world/snapshot.c',
  'world/state.c',
  'world/store.c',
  'world/tick.c',
  'world/watch.c',
  'world/world.c',
  'scenario/checks.c',
  'scenario/cycles.c',
  'scenario/document.c',
  'scenario/load.c',
  'scenario/namespace.c',
  'scenario/read-color.c',
  'scenario/read-conditions.c',
  'scenario/read-expect.c',
  'scenario/read-filter.c',
  'scenario/read-objects.c',
  'scenario/read-rules.c',
  'scenario/read-script.c',
  'scenario/read-shape.c',
  'scenario/read-types.c',
  'scenario/read-world.c',
  'scenario/setting.c',
  'scenario/warnings.c',
  'scenario/words.c',
)
subdir('explain')

libcarom = shared_library(
  'carom',
  core_sources,
  c_args: core_args,
  include_directories: core_headers,
  dependencies: core_deps,
  gnu_symbol_visibility: 'hidden',
  version: meson.project_version(),
  install: true,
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
  extra_cflags: ['-I${headersdir}', same_bits_args],
  variables: pc_variables,
  uninstalled_variables: pc_uninstalled_variables,
)
