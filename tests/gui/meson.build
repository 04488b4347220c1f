if not is_variable('carom_view')
  subdir_done()
endif

probes = []
foreach gain : ['1', '2']
  probes += shared_module(
    'probe-' + gain,
    'probe.c',
    name_prefix: '',
    c_args: '-DGAIN=' + gain,
    dependencies: carom_plugin_dep,
  )
endforeach

gui_support = static_library('gui-support', 'support.c', dependencies: player_dep)
races = 'halt_on_error=1:suppressions="@0@"'.format(meson.current_source_dir() / 'threads.supp')
foreach name, suites : {'run': 'gui', 'levels': 'gui', 'text': 'gui', 'gestures': 'gui', 'player': ['gui', 'threads']}
  test(
    'viewer-' + name,
    executable('test-' + name, 'test-@0@.c'.format(name), link_with: gui_support, dependencies: player_dep),
    depends: [probes, bundled_plugins],
    env: test_vars + {'TSAN_OPTIONS': races},
    protocol: 'tap',
    suite: suites,
    timeout: 300,
  )
endforeach

xvfb_run = find_program('xvfb-run', required: false)
x11 = [dependency('gtk4-x11', required: false), dependency('x11', required: false)]
if not (xvfb_run.found() and find_program('xdotool', required: false).found() and x11[0].found())
  warning('The tests of the window need xvfb-run and xdotool, so they are left out.')
  subdir_done()
endif

on_xvfb = ['--auto-servernum', '--server-args=-screen 0 1280x900x24 -noreset']
window_vars = test_vars + {
  'DBUS_SESSION_BUS_ADDRESS': 'disabled:',
  'GDK_BACKEND': 'x11',
  'GDK_DEBUG': 'gl-disable',
  'GDK_SCALE': '1',
  'GSETTINGS_BACKEND': 'memory',
  'GSK_RENDERER': 'cairo',
  'GTK_A11Y': 'none',
  'LSAN_OPTIONS': 'suppressions=' + meson.current_source_dir() / 'leaks.supp',
  'XDG_CONFIG_HOME': meson.current_build_dir() / 'no-user-settings',
}
configure_file(input: examples_note, output: 'carom-examples.path', copy: true)

driver = static_library('driver', 'driver.c', dependencies: [gtk, player_dep, x11])
window_tests = {'program': [python.full_path(), files('test_program.py')]}
foreach name : ['window', 'chart', 'editing', 'layout', 'saves']
  window_tests += {
    name: [
      executable(
        'test-' + name,
        'test-@0@.c'.format(name),
        link_with: [driver, gui_support],
        dependencies: [window_dep, x11],
      ),
    ],
  }
endforeach
foreach name, command : window_tests
  test(
    'viewer-' + name,
    xvfb_run,
    args: on_xvfb + command,
    depends: [probes, carom_view],
    env: window_vars,
    protocol: 'tap',
    suite: 'gui',
    timeout: 400,
  )
endforeach
