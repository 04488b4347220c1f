foreach name : ['loading', 'running', 'memory']
  test(
    name,
    python,
    args: files('test_@0@.py'.format(name)),
    env: test_vars,
    protocol: 'tap',
    suite: 'limits',
    timeout: 300,
  )
endforeach
