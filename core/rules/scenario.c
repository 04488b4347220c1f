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

static Bearer bearer(const CaromScenario *scenario, CaromType type, const char *name)
{
  return (Bearer){type, name ? names_find(scenario->model.names, name) : 0};
}

gboolean carom_scenario_is_named_subject(const CaromScenario *scenario, uint32_t rule,
                                         CaromType type, const char *name)
{
  return carom_scenario_is_subject(scenario, rule, type) &&
         selector_holds(scenario->rule_set.rules.items[rule - 1].exact.subjects, type,
                        bearer(scenario, type, name).name);
}

gboolean carom_scenario_is_in_rule(const CaromScenario *scenario, uint32_t rule, CaromType type,
                                   const char *name)
{
  if (!carom_scenario_rule(scenario, rule) || !carom_scenario_type(scenario, type))
    return FALSE;

  const CaromSelector *others = scenario->rule_set.rules.items[rule - 1].exact.others;

  return carom_scenario_is_named_subject(scenario, rule, type, name) ||
         (others && selector_holds(others, type, bearer(scenario, type, name).name));
}

static GArray *find_cell(const CaromScenario *scenario, Bearer first, Bearer second, bool exactly)
{
  GArray *matches = g_array_new(FALSE, FALSE, sizeof(CaromMatch));

  if (!carom_scenario_type(scenario, first.type) || !carom_scenario_type(scenario, second.type))
    return matches;

  RuleCursor cursor = rule_index_find(&scenario->rule_set.by_pair, first.type, second.type);

  for (uint32_t number; (number = rule_cursor_next(&cursor));) {
    const Rule *rule = &scenario->rule_set.rules.items[number - 1];
    CaromMatch match = exactly ? rule_match_exactly(rule, first, second)
                               : rule_match(rule, first.type, second.type);

    if (match.forward || match.backward)
      g_array_append_val(matches, match);
  }
  return matches;
}

GArray *carom_scenario_cell(const CaromScenario *scenario, CaromType first, CaromType second)
{
  return find_cell(scenario, (Bearer){first}, (Bearer){second}, false);
}

GArray *carom_scenario_named_cell(const CaromScenario *scenario, CaromType first,
                                  const char *first_name, CaromType second, const char *second_name)
{
  return find_cell(scenario, bearer(scenario, first, first_name),
                   bearer(scenario, second, second_name), true);
}
