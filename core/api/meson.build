core_sources += files(
  'bulk-change.c',
  'bulk-read.c',
  'change.c',
  'editing.c',
  'event-json.c',
  'events.c',
  'query.c',
  'read.c',
  'rows.c',
  'selector.c',
  'snapshot.c',
  'world.c',
)
