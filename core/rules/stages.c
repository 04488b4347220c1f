#include "rules/stages.h"

static MoveStage *stage_for(MoveStages *stages, const Rule *rule)
{
  int64_t order = rule->info.plugin->move_order;
  size_t place = stages->count;

  for (size_t i = 0; rule->second && i < stages->count; i++) {
    const Rule *first = stages->items[i].rules.items[0];

    if (first->second && first->info.plugin == rule->info.plugin)
      return &stages->items[i];
  }
  array_push(stages, (MoveStage){0});
  for (; place > 0 && stages->items[place - 1].rules.items[0]->info.plugin->move_order > order;
       place--)
    stages->items[place] = stages->items[place - 1];
  stages->items[place] = (MoveStage){0};
  return &stages->items[place];
}

static void select_types(MoveStage *stage, uint32_t type_count)
{
  const RuleList *rules = &stage->rules;

  stage->movers = selector_new(type_count, NULL);
  stage->others = selector_new(type_count, NULL);
  stage->unmoved = selector_new(type_count, NULL);
  stage->paired = selector_new(type_count, NULL);
  for (size_t i = 0; i < rules->count; i++) {
    selector_join(stage->movers, rules->items[i]->subjects);
    if (rules->items[i]->others)
      selector_join(stage->others, rules->items[i]->others);
    if (rules->items[i]->others && rules->items[i]->moves_both_sides)
      selector_join(stage->movers, rules->items[i]->others);
  }
  SELECTOR_FOREACH (type, stage->others)
    selector_add(selector_has(stage->movers, type) ? stage->paired : stage->unmoved, type);
  for (size_t i = 0; i < rules->count; i++)
    if (rules->items[i]->others && selector_overlaps(rules->items[i]->others, stage->movers))
      selector_join(stage->paired, rules->items[i]->subjects);
}

void stages_plan(MoveStages *stages, Rule *rules, size_t rule_count, uint32_t type_count)
{
  for (size_t i = 0; i < rule_count; i++) {
    if (rules[i].hooks[CAROM_HOOK_MOVE]) {
      MoveStage *stage = stage_for(stages, &rules[i]);

      array_push(&stage->rules, &rules[i]);
    }
  }
  for (size_t i = 0; i < stages->count; i++) {
    MoveStage *stage = &stages->items[i];

    select_types(stage, type_count);
    stage->params =
        g_new0(const void *, stage->rules.items[stage->rules.count - 1]->info.number + 1);
    for (size_t k = 0; k < stage->rules.count; k++) {
      Rule *rule = &rules[stage->rules.items[k]->info.number - 1];

      rule->stage = stage;
      stage->params[rule->info.number] = rule->params;
    }
  }
}

void stages_clear(MoveStages *stages)
{
  for (size_t i = 0; i < stages->count; i++) {
    MoveStage *stage = &stages->items[i];

    array_clear(&stage->rules);
    g_free(stage->params);
    g_free(stage->movers);
    g_free(stage->others);
    g_free(stage->unmoved);
    g_free(stage->paired);
  }
  array_clear(stages);
}
