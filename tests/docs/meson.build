foreach name : ['examples', 'manual']
  test(
    name,
    python,
    args: files('test_@0@.py'.format(name)),
    depends: [carom, bundled_plugins, man_pages],
    env: test_vars,
    protocol: 'tap',
    suite: 'docs',
    timeout: 600,
  )
endforeach
