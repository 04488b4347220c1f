core_sources += files(
  'model.c',
  'names.c',
  'param-bind.c',
  'param.c',
  'selector.c',
)
