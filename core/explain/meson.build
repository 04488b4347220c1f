core_sources += files(
  'event-text.c',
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
