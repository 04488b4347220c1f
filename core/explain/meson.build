core_sources += files(
  'events.c',
  'explain.c',
  'life.c',
  'object-log.c',
  'pair.c',
  'replay.c',
  'rules.c',
  'sample.c',
  'story.c',
  'trial.c',
  'verdict.c',
  'writer.c',
)
