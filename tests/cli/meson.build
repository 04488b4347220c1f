# Deliberately faulty, so no sanitizer may get to them first.
faulty_plugins = []
foreach name : ['crash', 'crash-on-load', 'hoard', 'interrupt']
  faulty_plugins += shared_module(
    name,
    name + '.c',
    name_prefix: '',
    dependencies: carom_plugin_dep,
    c_args: '-fno-sanitize=all',
  )
endforeach
faulty_plugins += shared_module('no-tmpfile', 'no-tmpfile.c', name_prefix: '',
                                c_args: '-fno-sanitize=all')

test(
  'text',
  executable('test-text', 'test-text.c', dependencies: [carom_dep, libm]),
  env: test_vars,
  protocol: 'tap',
  suite: 'cli',
  timeout: 300,
)

test(
  'cases',
  carom,
  args: ['test', '--tap', '--deterministic', meson.project_source_root() / 'tests' / 'cases'],
  depends: bundled_plugins,
  env: test_vars,
  protocol: 'tap',
  suite: 'cli',
  timeout: 300,
)

if reads_maps
  test(
    'names',
    python,
    args: [files('test_names.py'), lua.found() ? [] : 'MapsAndMeasures'],
    depends: [carom, bundled_plugins],
    env: test_vars,
    protocol: 'tap',
    suite: 'cli',
    timeout: 300,
  )
endif

foreach name : ['usage', 'run', 'test', 'faults', 'runaways', 'tooling']
  test(
    name,
    python,
    args: files('test_@0@.py'.format(name)),
    depends: [carom, bundled_plugins, faulty_plugins],
    env: test_vars,
    protocol: 'tap',
    suite: 'cli',
    timeout: 300,
  )
endforeach
