foreach name : ['replay', 'world', 'damage', 'edits', 'plugins']
  test(
    name,
    executable('test-saves-' + name, 'test-@0@.c'.format(name), dependencies: stage_dep),
    env: test_vars,
    depends: bundled_plugins,
    protocol: 'tap',
    suite: 'saves',
    timeout: 300,
  )
endforeach

test('command', python, args: files('test_command.py'), env: test_vars, protocol: 'tap',
     suite: 'saves', timeout: 300)

executable('bench-saves', 'bench.c', dependencies: [carom_dep, libm])
