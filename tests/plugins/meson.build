foreach name : ['scenarios', 'children', 'physics', 'refusals']
  test(
    name,
    python,
    args: files('test_' + name + '.py'),
    env: test_vars,
    depends: bundled_plugins,
    protocol: 'tap',
    suite: 'plugins',
    timeout: 300,
  )
endforeach
