# It sees only the released header, as a plugin that was built before there were formulas did.
old_plugin = shared_module(
  'old-blow',
  'old-blow.c',
  name_prefix: '',
  c_args: same_bits_args,
  include_directories: include_directories('../released/include'),
)

formula_test = {
  'env': test_vars,
  'depends': [carom, bundled_plugins, old_plugin],
  'protocol': 'tap',
  'suite': 'formulas',
  'timeout': 300,
}

foreach name : ['language', 'mistakes', 'places']
  test(name, python, args: files('test_@0@.py'.format(name)), kwargs: formula_test)
endforeach

test('memo', executable('test-memo', 'test-memo.c', dependencies: carom_dep), kwargs: formula_test)

executable('bench-formulas', ['bench.c', '../bench/workload.c'], dependencies: [carom_dep, libm])
