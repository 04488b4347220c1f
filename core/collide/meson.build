core_sources += files(
  'box-pairs.c',
  'cast.c',
  'escape.c',
  'find.c',
  'layers.c',
  'move.c',
  'narrow.c',
  'nearby.c',
  'pairs.c',
  'search.c',
  'shared-side.c',
  'surroundings.c',
)
