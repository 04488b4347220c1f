if not lua.found()
  subdir_done()
endif

lua_test = {
  'env': test_vars,
  'depends': [carom, bundled_plugins],
  'protocol': 'tap',
  'timeout': 300,
}

foreach name : ['binding', 'determinism', 'limits', 'plugin', 'ports', 'sandbox']
  test('lua-' + name, python, args: files('test_@0@.py'.format(name)), suite: 'lua', kwargs: lua_test)
endforeach

test(
  'lua-worlds',
  executable('test-worlds', 'test-worlds.c', dependencies: [carom_dep, threads]),
  suite: ['lua', 'threads'],
  kwargs: lua_test,
)

executable(
  'bench-lua',
  ['bench.c', '../bench/workload.c'],
  c_args: '-DPORTS="@0@"'.format(meson.current_source_dir() / 'ports'),
  dependencies: [carom_dep, libm],
)
