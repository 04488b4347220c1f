core_sources += files(
  'blocks.c',
  'contact-list.c',
  'extra.c',
  'family.c',
  'handles.c',
  'hash.c',
  'image.c',
  'select.c',
  'shapes.c',
  'state.c',
  'store.c',
  'validate.c',
)
