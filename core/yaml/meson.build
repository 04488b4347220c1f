core_sources += files(
  'hint.c',
  'mend.c',
  'node-pack.c',
  'node.c',
  'parse.c',
  'report.c',
  'source.c',
  'value-number.c',
  'value.c',
)
