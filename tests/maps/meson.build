list_objects = executable('objects', 'objects.c', dependencies: internals_dep)

map_tests = reads_maps ? ['rows', 'tiled', 'ldtk', 'errors', 'limits', 'import'] : ['rows']
foreach name : map_tests
  test(
    name,
    python,
    args: files('test_@0@.py'.format(name)),
    depends: [list_objects, carom, bundled_plugins],
    env: test_vars,
    protocol: 'tap',
    suite: 'maps',
    timeout: 300,
  )
endforeach
