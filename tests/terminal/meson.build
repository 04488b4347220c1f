test(
  'keys',
  executable(
    'test-keys',
    'test-keys.c',
    '../../cli/terminal/held-keys.c',
    '../../cli/terminal/keys.c',
    include_directories: include_directories('../../cli'),
    dependencies: carom_dep,
  ),
  env: test_vars,
  protocol: 'tap',
  suite: 'terminal',
)

test('watch', python, args: files('test_watch.py'), env: test_vars, protocol: 'tap', suite: 'terminal', timeout: 300)
