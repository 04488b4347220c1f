core_sources += files(
  'band.c',
  'broad.c',
  'grid.c',
  'index.c',
  'sizing.c',
  'scan.c',
  'tree.c',
)
