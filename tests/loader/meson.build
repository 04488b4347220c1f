fixtures = []
foreach name : [
  'bad-table',
  'every-kind',
  'fast-math',
  'misnamed',
  'missing-symbol',
  'newer-abi',
  'no-descriptor',
  'rounds-up',
]
  fixtures += shared_module(
    name,
    'fixtures' / name + '.c',
    name_prefix: '',
    dependencies: [carom_plugin_dep, libm],
  )
endforeach
foreach edition : ['first', 'second']
  fixtures += shared_module(
    edition + '-edition',
    'fixtures/edition.c',
    name_prefix: '',
    c_args: '-DEDITION="@0@"'.format(edition),
    dependencies: carom_plugin_dep,
  )
endforeach

loader_test = {
  'env': test_vars,
  'depends': [carom, bundled_plugins, fixtures],
  'protocol': 'tap',
  'suite': 'loader',
  'timeout': 300,
}

foreach name : ['descriptor', 'registry']
  test(
    name,
    executable(
      'test-' + name,
      'test-@0@.c'.format(name),
      c_args: '-DFIXTURES="@0@"'.format(meson.current_build_dir()),
      dependencies: [carom_dep, libm],
    ),
    kwargs: loader_test,
  )
endforeach

# The same tests of the platform, with this system's file and with the one for any other.
test(
  'platform',
  executable('test-platform', 'test-platform.c', dependencies: internals_dep),
  kwargs: loader_test,
)
test(
  'portable-platform',
  executable(
    'test-portable-platform',
    'test-platform.c',
    portable_platform,
    objects: libcarom.extract_objects(core_sources),
    c_args: ['-DPORTABLE', '-DCAROM_LIBDIR="@0@"'.format(meson.project_build_root() / 'core')],
    include_directories: core_headers,
    dependencies: core_deps,
  ),
  kwargs: loader_test,
)

test('names', python, args: files('test_names.py'), kwargs: loader_test)
test('plugins', python, args: files('test_plugins.py'), kwargs: loader_test)

# Debian's modules are for its own Python, which need not be the first on PATH.
schema_python = disabler()
foreach name : ['python3', '/usr/bin/python3']
  candidate = find_program(name, required: false)
  if candidate.found() and run_command(candidate, '-c', 'import jsonschema, yaml', check: false).returncode() == 0
    schema_python = candidate
    break
  endif
endforeach
if is_disabler(schema_python)
  warning('The schema is not tested: no Python has the modules jsonschema and yaml.')
endif
test('schema', schema_python, args: files('test_schema.py'), kwargs: loader_test)
