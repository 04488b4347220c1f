bundled_plugins = []

foreach name : [
  'damage',
  'ignore',
  'immunity',
  'spawn-on-death',
  'sun',
  'tally',
]
  bundled_plugins += shared_module(
    name,
    name / name + '.c',
    name_prefix: '',
    dependencies: carom_plugin_dep,
    gnu_symbol_visibility: 'hidden',
    install: true,
    install_dir: pluginsdir,
  )
endforeach
