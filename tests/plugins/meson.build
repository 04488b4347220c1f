foreach name : ['scenarios', 'children', 'families', 'knockback', 'physics', 'refusals', 'resting', 'seams', 'steering', 'turning']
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

foreach name : ['crowds', 'looks']
  test(
    name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: [carom_dep, libm]),
    env: test_vars,
    depends: bundled_plugins,
    protocol: 'tap',
    suite: 'plugins',
    timeout: 300,
  )
endforeach
