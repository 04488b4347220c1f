cliffs_dep = declare_dependency(
  link_with: static_library(
    'cliffs',
    ['cliff.c', 'features.c', 'rules.c', 'space.c'],
    dependencies: carom_dep,
  ),
  include_directories: '.',
  dependencies: [carom_dep, libm],
)

test(
  'cliffs',
  executable('test-cliffs', 'test-cliffs.c', dependencies: cliffs_dep),
  env: test_vars,
  depends: bundled_plugins,
  protocol: 'tap',
  suite: 'limits',
  timeout: 300,
)
