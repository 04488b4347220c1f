make_plays = executable(
  'make-plays',
  files('guide.c', 'make-plays.c', 'search.c'),
  dependencies: [carom_dep, libm],
)

test(
  'make-plays',
  python,
  args: files('test_make_plays.py'),
  env: test_vars,
  depends: [make_plays, bundled_plugins],
  protocol: 'tap',
  suite: 'plugins',
  timeout: 300,
)
