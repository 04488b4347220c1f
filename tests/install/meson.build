foreach case : ['Installed', 'Subproject']
  test(
    case.to_lower(),
    python,
    args: [files('test_install.py'), case],
    env: test_vars,
    protocol: 'tap',
    suite: 'install',
    priority: 10,
    timeout: 900,
  )
endforeach

if is_variable('python_package')
  test(
    'wheel',
    package_python,
    args: files('test_wheel.py'),
    depends: [carom, bundled_plugins],
    env: test_vars,
    protocol: 'tap',
    suite: 'install',
    priority: 10,
    timeout: 900,
  )
endif

test(
  'abi',
  python,
  args: files('test_abi.py'),
  env: test_vars,
  protocol: 'tap',
  suite: 'released',
  timeout: 300,
)
