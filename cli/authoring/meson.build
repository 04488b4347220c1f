cli_sources += import('gnome').compile_resources(
  'authoring-resources',
  'authoring.gresource.xml',
  source_dir: '../../data',
)
cli_deps += yaml
