foreach name : ['errors', 'params', 'model', 'nodes']
  test(
    name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: internals_dep),
    env: test_vars,
    protocol: 'tap',
    suite: 'reader',
  )
endforeach

foreach name : ['ordinary', 'includes', 'settings', 'expect', 'check']
  test(
    name,
    python,
    args: files('test_@0@.py'.format(name)),
    env: test_vars,
    protocol: 'tap',
    suite: 'reader',
    timeout: 300,
  )
endforeach
