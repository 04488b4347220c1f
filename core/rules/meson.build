core_sources += files(
  'matrix.c',
  'plan.c',
  'rule-set.c',
  'rule.c',
  'scenario.c',
  'stages.c',
)
