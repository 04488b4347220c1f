core_sources += files(
  'blocks.c',
  'contact-list.c',
  'extra.c',
  'hash.c',
  'state.c',
  'store.c',
  'validate.c',
)
