core_sources += files(
  'matrix.c',
  'partners.c',
  'plan.c',
  'rule-index.c',
  'rule-set.c',
  'rule.c',
  'scenario.c',
  'stages.c',
)
