core_sources += files(
  'census.c',
  'events.c',
  'explain.c',
  'life.c',
  'pair.c',
  'replay.c',
  'rules.c',
  'sample.c',
  'story.c',
  'teller.c',
  'trial.c',
  'verdict.c',
)
