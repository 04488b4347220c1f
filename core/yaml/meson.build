core_sources += files(
  'directory.c',
  'hint.c',
  'kept-files.c',
  'mend.c',
  'node-pack.c',
  'node.c',
  'parse.c',
  'report.c',
  'source.c',
  'value-number.c',
  'value.c',
)
