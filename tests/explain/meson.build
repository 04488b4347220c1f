foreach name : ['event-text', 'replay', 'sample']
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: [carom_dep, libm]),
       env: test_vars, protocol: 'tap', suite: 'explain', timeout: 300)
endforeach

foreach name : ['explain', 'rule', 'paths', 'parts', 'matrix', 'diff']
  test(name, python, args: files('test_' + name + '.py'), env: test_vars, protocol: 'tap',
       suite: 'explain', timeout: 300)
endforeach
