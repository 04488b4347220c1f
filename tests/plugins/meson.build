foreach name : ['scenarios', 'children', 'knockback', 'physics', 'refusals', 'resting']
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

test(
  'looks',
  executable('test-looks', 'test-looks.c', dependencies: carom_dep),
  env: test_vars,
  depends: bundled_plugins,
  protocol: 'tap',
  suite: 'plugins',
)
