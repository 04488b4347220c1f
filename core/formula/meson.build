core_sources += files(
  'formula.c',
  'parse.c',
  'token.c',
)
