foreach name : ['layers', 'run']
  test(
    name,
    python,
    args: files('test_@0@.py'.format(name)),
    env: test_vars,
    protocol: 'tap',
    suite: 'ci',
    timeout: 300,
  )
endforeach
