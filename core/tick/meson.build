core_sources += files(
  'bends.c',
  'edges.c',
  'expire.c',
  'follow.c',
  'meet.c',
  'movers.c',
  'resweep.c',
  'script.c',
  'spawn.c',
  'tick.c',
)
