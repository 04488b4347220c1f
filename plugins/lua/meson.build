# No plugin, but the module that runs those written in Lua. libcarom opens it when one is wanted.
lua = dependency(
  'lua5.4',
  'lua-5.4',
  'lua',
  version: ['>= 5.4', '< 5.5'],
  required: get_option('lua'),
)

if lua.found()
  bundled_plugins += shared_module(
    'carom-lua',
    files(
      'freeze.c',
      'heap.c',
      'hooks.c',
      'module.c',
      'order.c',
      'pack.c',
      'params.c',
      'source.c',
      'state.c',
      'values.c',
      'vm.c',
      'with.c',
      'calls/calls.c',
      'calls/changes.c',
      'calls/movers.c',
      'calls/objects.c',
      'calls/queries.c',
      'library/library.c',
      'library/match.c',
      'library/numbers.c',
      'library/patterns.c',
      'library/tables.c',
    ),
    name_prefix: '',
    include_directories: core_headers,
    dependencies: [lua, glib, libm],
    gnu_symbol_visibility: 'hidden',
    install: true,
    install_dir: pluginsdir / 'lua',
  )
endif
