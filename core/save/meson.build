core_sources += files(
  'entries.c',
  'envelope.c',
  'expectations.c',
  'families.c',
  'objects.c',
  'plugin-state.c',
  'progress.c',
  'save.c',
  'stream.c',
  'tables.c',
)
