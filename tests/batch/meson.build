foreach name : ['batch', 'resume', 'shards']
  test(name, python, args: files('test_' + name + '.py'), env: test_vars, protocol: 'tap',
       suite: 'batch', timeout: 300)
endforeach
