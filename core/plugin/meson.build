core_sources += files(
  'descriptor.c',
  'loader.c',
  'param-check.c',
  'registry-path.c',
  'registry.c',
)
