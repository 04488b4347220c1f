#include "rules/scenario.h"

CaromScenario *scenario_new(CaromRegistry *registry)
{
  CaromScenario *scenario = g_new0(CaromScenario, 1);

  atomic_init(&scenario->references, 1);
  scenario->registry = carom_registry_ref(registry);
  model_init(&scenario->model);
  return scenario;
}

CaromScenario *carom_scenario_ref(CaromScenario *scenario)
{
  atomic_fetch_add(&scenario->references, 1);
  return scenario;
}

void carom_scenario_unref(CaromScenario *scenario)
{
  if (!scenario || atomic_fetch_sub(&scenario->references, 1) > 1)
    return;
  rule_set_clear(&scenario->rule_set);
  model_clear(&scenario->model);
  carom_registry_unref(scenario->registry);
  g_free(scenario);
}

const CaromScenarioInfo *carom_scenario_info(const CaromScenario *scenario)
{
  return &scenario->model.info;
}

const CaromTypeInfo *carom_scenario_type(const CaromScenario *scenario, CaromType type)
{
  const Model *model = &scenario->model;

  return type >= 1 && type < model->types.count ? &model->types.items[type].info : NULL;
}

CaromType carom_scenario_find_type(const CaromScenario *scenario, const char *name)
{
  const CaromSelector *selector = name ? model_selector(&scenario->model, name) : NULL;
  CaromType type = selector ? selector_next(selector, 0) : 0;

  return type && g_str_equal(carom_scenario_type(scenario, type)->name, name) ? type : 0;
}

const CaromRuleInfo *carom_scenario_rule(const CaromScenario *scenario, uint32_t rule)
{
  const RuleSet *rule_set = &scenario->rule_set;

  return rule >= 1 && rule <= rule_set->rules.count ? &rule_set->rules.items[rule - 1].info : NULL;
}

gboolean carom_scenario_is_subject(const CaromScenario *scenario, uint32_t rule, CaromType type)
{
  return carom_scenario_rule(scenario, rule) && carom_scenario_type(scenario, type) &&
         selector_has(scenario->rule_set.rules.items[rule - 1].subjects, type);
}

GArray *carom_scenario_cell(const CaromScenario *scenario, CaromType first, CaromType second)
{
  GArray *matches = g_array_new(FALSE, FALSE, sizeof(CaromMatch));

  if (!carom_scenario_type(scenario, first) || !carom_scenario_type(scenario, second))
    return matches;

  RuleCursor cursor = rule_index_find(&scenario->rule_set.by_pair, first, second);

  for (uint32_t number; (number = rule_cursor_next(&cursor));) {
    CaromMatch match = rule_match(&scenario->rule_set.rules.items[number - 1], first, second);

    if (match.forward || match.backward)
      g_array_append_val(matches, match);
  }
  return matches;
}
