bundled_plugins = []

foreach name : [
  'become',
  'bounce',
  'control',
  'damage',
  'emit',
  'force',
  'ignore',
  'immunity',
  'modify',
  'resist',
  'respawn',
  'route',
  'spawn-on-death',
  'status',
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
