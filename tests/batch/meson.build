test('batch-rows', python, args: [files('test_batch.py'), 'Rows'], env: test_vars, protocol: 'tap',
     suite: ['batch', 'threads'], timeout: 300)
test('batch-statistics', python, args: [files('test_batch.py'), 'Statistics'], env: test_vars,
     protocol: 'tap', suite: 'batch', timeout: 300)

test('batch-measures', python, args: files('test_measures.py'), env: test_vars, protocol: 'tap',
     suite: 'batch', timeout: 300)

foreach name : ['changes', 'resume', 'shards']
  test(name, python, args: files('test_' + name + '.py'), env: test_vars, protocol: 'tap',
       suite: 'batch', timeout: 300)
endforeach
