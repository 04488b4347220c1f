# Each is built twice: with the released headers, as an old binary, and with today's, as old source.
released_programs = []
foreach name, headers : {'binary': include_directories('include'), 'source': public_headers}
  released_programs += shared_module(
    'frozen-' + name,
    'frozen.c',
    name_prefix: '',
    c_args: same_bits_args,
    include_directories: headers,
  )
  released_programs += executable(
    'embedder-' + name,
    'embedder.c',
    include_directories: headers,
    link_with: [libcarom, libcarom_draw],
    dependencies: [glib, cairo],
  )
endforeach

test(
  'results',
  python,
  args: files('test_released.py'),
  depends: [carom, bundled_plugins, released_programs, get_variable('carom_view', [])],
  env: test_vars,
  protocol: 'tap',
  suite: 'released',
  timeout: 600,
)
