core_sources += files(
  'formula.c',
  'parse-call.c',
  'parse-name.c',
  'parse-operator.c',
  'token.c',
)
