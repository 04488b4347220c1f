stage_dep = declare_dependency(
  link_with: static_library('stage', 'stage.c', dependencies: carom_dep),
  dependencies: [carom_dep, libm, threads],
)

foreach name : ['world', 'object', 'query', 'bulk', 'event', 'axes', 'hooks', 'host-read', 'host-change', 'misuse', 'chaos', 'hash', 'work', 'memory', 'levels', 'paths', 'parts', 'editing', 'threads']
  test(
    name,
    executable(
      'test-' + name,
      'test-@0@.c'.format(name),
      c_args: '-DCAROM_VERSION="@0@"'.format(meson.project_version()),
      dependencies: stage_dep,
    ),
    env: test_vars,
    depends: bundled_plugins,
    protocol: 'tap',
    suite: name == 'threads' ? ['embedding', 'threads'] : 'embedding',
    timeout: 300,
  )
endforeach

test(
  'rollback',
  python,
  args: files('test_rollback.py'),
  env: test_vars,
  depends: [rollback, bundled_plugins],
  protocol: 'tap',
  suite: 'embedding',
  timeout: 300,
)

executable('bench-bulk', 'bench-bulk.c', dependencies: [carom_dep, libm])
