core_sources += files(
  'change.c',
  'event-json.c',
  'events.c',
  'query.c',
  'read.c',
  'snapshot.c',
  'world.c',
)
