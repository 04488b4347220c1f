core_sources += files(
  'change.c',
  'configure.c',
  'host.c',
  'read.c',
)
