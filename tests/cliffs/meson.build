cliffs = static_library(
  'cliffs',
  ['cliff.c', 'features.c', 'rules.c', 'space.c', 'subject.c', 'variant.c'],
  dependencies: carom_dep.partial_dependency(compile_args: true, includes: true),
)

cliffs_dep = declare_dependency(
  link_with: cliffs,
  include_directories: '.',
  dependencies: [carom_dep, libm],
)

foreach name, library : {'cliffs': carom_dep, 'checking': internals_dep}
  test(
    name,
    executable(
      'test-' + name,
      'test-@0@.c'.format(name),
      link_with: cliffs,
      dependencies: [library, libm],
    ),
    env: test_vars,
    depends: bundled_plugins,
    protocol: 'tap',
    suite: 'limits',
    timeout: 300,
  )
endforeach

test(
  'matrix',
  python,
  args: files('test_matrix.py'),
  env: test_vars,
  protocol: 'tap',
  suite: 'limits',
  timeout: 300,
)
