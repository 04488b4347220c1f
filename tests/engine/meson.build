engine_fixtures = static_library(
  'engine-fixtures',
  ['chance.c', 'gap.c', 'melee.c'],
  dependencies: internals_dep,
)

foreach name : ['geometry', 'turns', 'space', 'contacts', 'shortcuts', 'ranges', 'nearest', 'blocks', 'ticks', 'validate', 'threads']
  test(
    name,
    executable(
      'test-' + name,
      'test-@0@.c'.format(name),
      link_with: engine_fixtures,
      dependencies: internals_dep,
    ),
    depends: bundled_plugins,
    env: test_vars,
    protocol: 'tap',
    suite: name == 'threads' ? ['engine', 'threads'] : 'engine',
    timeout: 300,
  )
endforeach

test(
  'scenarios',
  carom,
  args: ['test', '--tap', '--deterministic', meson.current_source_dir() / 'scenarios'],
  depends: bundled_plugins,
  env: test_vars,
  protocol: 'tap',
  suite: 'engine',
)

test(
  'levels',
  executable('test-levels', ['level.c', 'test-levels.c'], dependencies: [carom_dep, libm]),
  depends: bundled_plugins,
  env: test_vars,
  protocol: 'tap',
  suite: 'engine',
  timeout: 300,
)
