# A plugin is NAME/NAME.c, unless its folder has a meson.build. That sets `plugin_sources`, to none
# if it cannot be built here, and may set `plugin_deps`. Meson notices a new meson.build only
# when it is reconfigured.
bundled_plugins = []

foreach name : [
  'become',
  'bounce',
  'control',
  'crowd',
  'damage',
  'emit',
  'force',
  'ignore',
  'immunity',
  'lua',
  'modify',
  'relay',
  'resist',
  'respawn',
  'route',
  'solid',
  'spawn-on-death',
  'status',
  'steer',
  'sun',
  'tally',
]
  plugin_sources = []
  plugin_deps = []
  if fs.is_file(name / 'meson.build')
    subdir(name)
  elif fs.is_file(name / name + '.c')
    plugin_sources = files(name / name + '.c')
  endif

  if plugin_sources.length() > 0
    bundled_plugins += shared_module(
      name,
      plugin_sources,
      name_prefix: '',
      c_args: '-fwrapv', # the ticks and counts in a save's state may be anything
      dependencies: [carom_plugin_dep, libm, plugin_deps],
      gnu_symbol_visibility: 'hidden',
      install: true,
      install_dir: pluginsdir,
    )
  endif
endforeach
