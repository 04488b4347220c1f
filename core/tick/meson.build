core_sources += files(
  'bends.c',
  'edges.c',
  'expire.c',
  'meet.c',
  'resweep.c',
  'script.c',
  'tick.c',
)
