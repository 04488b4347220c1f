core_sources += files(
  'descriptor.c',
  'loader.c',
  'lua-file.c',
  'missing.c',
  'param-check.c',
  'registry-path.c',
  'registry.c',
)
