python = find_program('python3')

# No test may pick up plugins or settings of the person who runs it.
test_vars = {
  'CAROM_SOURCE': meson.project_source_root(),
  'CAROM_BUILD': meson.project_build_root(),
  'CAROM_PLUGIN_PATH': meson.project_build_root() / 'plugins',
  'XDG_DATA_HOME': meson.current_build_dir() / 'no-user-data',
  'PYTHONPATH': meson.current_source_dir() / 'support',
  'PYTHONDONTWRITEBYTECODE': '1',
  'G_DEBUG': 'fatal-warnings',
  'G_SLICE': 'always-malloc',
}

subdir('engine')
subdir('reader')
subdir('maps')
subdir('loader')
subdir('embedding')
subdir('saves')
subdir('plugins')
subdir('formulas')
subdir('plays')
subdir('lua')
subdir('cli')
subdir('explain')
subdir('measures')
subdir('batch')
subdir('draw')
subdir('python')
subdir('terminal')
subdir('gui')
subdir('limits')
subdir('cliffs')
subdir('fuzz')
subdir('docs')
subdir('released')
subdir('ci')
subdir('install')
subdir('bench')
