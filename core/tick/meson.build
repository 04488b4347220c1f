core_sources += files(
  'edges.c',
  'expire.c',
  'meet.c',
  'resweep.c',
  'script.c',
  'tick.c',
)
