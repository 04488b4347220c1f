core_sources += files(
  'change.c',
  'configure.c',
  'host.c',
  'move.c',
  'parts.c',
  'read.c',
  'renumbering.c',
  'shapes.c',
)
