core_sources += files(
  'find.c',
  'layers.c',
  'move.c',
  'narrow.c',
  'nearby.c',
  'pairs.c',
  'search.c',
)
