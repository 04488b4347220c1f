foreach name : ['frame', 'paint']
  test(
    'draw-' + name,
    executable('test-' + name, 'test-' + name + '.c', 'studio.c', dependencies: [carom_draw_dep, threads, libm]),
    env: test_vars,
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
