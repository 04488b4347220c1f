core_sources += files(
  'change.c',
  'configure.c',
  'host.c',
  'move.c',
  'read.c',
  'shapes.c',
)
