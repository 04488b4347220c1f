leaks = meson.project_source_root() / 'tests' / 'support' / 'leaks.supp'
painting_vars = test_vars + {'LSAN_OPTIONS': 'print_suppressions=0:suppressions="@0@"'.format(leaks)}

foreach name : ['frame', 'paint', 'parts', 'paths', 'tiles', 'view']
  test(
    'draw-' + name,
    executable('test-' + name, 'test-' + name + '.c', 'studio.c', dependencies: [carom_draw_dep, threads, libm]),
    env: painting_vars,
    protocol: 'tap',
    suite: 'draw',
    timeout: 300,
  )
endforeach

test('render', python, args: files('test_render.py'), env: test_vars, protocol: 'tap', suite: 'draw', timeout: 300)

benchmark(
  'painter',
  executable('bench-painter', 'bench-painter.c', dependencies: [carom_draw_dep, libm]),
  suite: 'draw',
  timeout: 300,
)

benchmark(
  'level',
  executable('bench-level', 'bench-level.c', dependencies: [carom_draw_dep, libm]),
  suite: 'draw',
  timeout: 300,
)
