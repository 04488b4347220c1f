core_sources += files(
  'broad.c',
  'index.c',
  'row.c',
  'scan.c',
  'tree.c',
)
