if not is_variable('python_package')
  subdir_done()
endif

package_vars = test_vars + {
  'PYTHONPATH': test_vars['PYTHONPATH'] + ':' + meson.project_build_root() / 'python',
  'OPENBLAS_NUM_THREADS': '1',
}
package_tests = ['package', 'safety', 'manual', 'example']

# Python is not built with the sanitizer, which must then be loaded first.
if get_option('b_sanitize').startswith('address') and cc.get_id() == 'gcc'
  runtime = run_command(cc.cmd_array(), '-print-file-name=libasan.so', check: true).stdout().strip()
  package_vars += {'LD_PRELOAD': runtime, 'ASAN_OPTIONS': 'detect_leaks=0', 'PYTHONMALLOC': 'malloc'}
  package_tests = ['safety']
elif get_option('b_sanitize') != 'none'
  package_tests = []
endif

foreach name : package_tests
  test(
    'python-' + name,
    package_python,
    args: files('test_@0@.py'.format(name)),
    depends: [python_package, bundled_plugins, carom],
    env: package_vars,
    protocol: 'tap',
    suite: 'python',
    timeout: 300,
  )
endforeach

executable('bench-horde', 'bench-horde.c', dependencies: carom_dep)
