#include "explain/rules.h"

static const char *type_name(const Teller *teller, CaromType type)
{
  return carom_scenario_type(teller->scenario, type)->name;
}

double rules_reach(const CaromScenario *scenario, CaromType first, CaromType second)
{
  g_autoptr(GArray) cell = carom_scenario_cell(scenario, first, second);
  double reach = -1;

  for (guint i = 0; i < cell->len; i++) {
    const CaromRuleInfo *rule =
        carom_scenario_rule(scenario, g_array_index(cell, CaromMatch, i).rule);

    if (rule->pairs)
      reach = MAX(reach, rule->within);
  }
  return reach;
}

const char *phrase_unpaired(Teller *teller, CaromType first, CaromType second)
{
  return phrase(teller, "No rule pairs %s with %s", type_name(teller, first),
                type_name(teller, second));
}

/* ", with {amount: 2, kind: fire}", leaving out the defaults. */
static const char *phrase_parameters(Teller *teller, const CaromRuleInfo *rule)
{
  const char *list = NULL;

  for (uint32_t i = 0; i < rule->plugin->param_count; i++) {
    const CaromParam *param = &rule->plugin->params[i];

    if (rule->values[i] && g_strcmp0(rule->values[i], param->fallback) != 0)
      list = phrase(teller, "%s%s%s: %s", list ? list : "", list ? ", " : "", param->name,
                    rule->values[i]);
  }
  return list ? phrase(teller, ", with {%s}", list) : "";
}

/* `scope` says to whom it applies, as "from missile to ship". */
static void tell_rule(Teller *teller, const CaromRuleInfo *rule, const char *scope)
{
  g_autoptr(GString) text = g_string_new(NULL);

  g_string_printf(text, "Rule %u", rule->number);
  if (rule->name)
    g_string_append_printf(text, " \"%s\"", rule->name);
  g_string_append_printf(text, " (%s:%u) uses %s %s", rule->place.file, rule->place.line, rule->use,
                         scope);
  if (rule->within > 0)
    g_string_append_printf(text, ", within %s", phrase_number(teller, rule->within));
  if (rule->condition)
    g_string_append_printf(text, ", if %s", rule->condition);
  if (rule->chance < 1)
    g_string_append_printf(text, ", at a chance of %s", phrase_number(teller, rule->chance));
  g_string_append_printf(text, "%s.", phrase_parameters(teller, rule));
  story_add(teller->story, (CaromSentence){CAROM_SENTENCE_RULE, text->str, -1, rule->number, 0});
}

static void tell_match(Teller *teller, CaromMatch match, const char *first, const char *second)
{
  const CaromRuleInfo *rule = carom_scenario_rule(teller->scenario, match.rule);
  const char *from = match.forward ? first : second, *to = match.forward ? second : first;
  bool directed = rule->pairs && (rule->plugin->forms & CAROM_DIRECTED);

  if (directed && match.forward != match.backward)
    tell_rule(teller, rule, phrase(teller, "from %s to %s", from, to));
  else
    tell_rule(teller, rule,
              phrase(teller, "between %s and %s%s", from, to, directed ? ", each way" : ""));
}

static void tell_guards(Teller *teller, CaromType first, CaromType second)
{
  const CaromRuleInfo *rule;

  for (uint32_t number = 1; (rule = carom_scenario_rule(teller->scenario, number)); number++) {
    bool of_first = carom_scenario_is_subject(teller->scenario, number, first);
    bool of_second = second != first && carom_scenario_is_subject(teller->scenario, number, second);

    if (rule->plugin->guard && !rule->second && (of_first || of_second))
      tell_rule(teller, rule,
                phrase(teller, "to guard %s%s%s", of_first ? type_name(teller, first) : "",
                       of_first && of_second ? " and " : "",
                       of_second ? type_name(teller, second) : ""));
  }
}

void tell_cell(Teller *teller, CaromType first, CaromType second)
{
  g_autoptr(GArray) cell = carom_scenario_cell(teller->scenario, first, second);

  for (guint i = 0; i < cell->len; i++)
    tell_match(teller, g_array_index(cell, CaromMatch, i), type_name(teller, first),
               type_name(teller, second));
  if (rules_reach(teller->scenario, first, second) >= 0)
    tell_guards(teller, first, second);
  else if (cell->len > 0)
    tell_remark(teller, "A rule that only admits or refuses contacts pairs nothing by itself.");
}

void tell_rules_of(Teller *teller, CaromType type)
{
  const CaromRuleInfo *rule;

  for (uint32_t number = 1; (rule = carom_scenario_rule(teller->scenario, number)); number++)
    if (carom_scenario_is_subject(teller->scenario, number, type))
      tell_rule(teller, rule,
                rule->second ? phrase(teller, "between %s and %s", rule->first, rule->second)
                             : phrase(teller, "for %s", rule->first));
}

static void answer_for_cell(Teller *teller, CaromType first, CaromType second)
{
  g_autoptr(GArray) cell = carom_scenario_cell(teller->scenario, first, second);
  uint32_t count = 0, earliest = 0;

  for (guint i = 0; i < cell->len; i++) {
    uint32_t rule = g_array_index(cell, CaromMatch, i).rule;

    if (carom_scenario_rule(teller->scenario, rule)->pairs && count++ == 0)
      earliest = rule;
  }
  if (count == 0)
    tell_answer(teller, CAROM_REASON_UNPAIRED, -1, 0,
                phrase(teller, "%s, so they pass through each other.",
                       phrase_unpaired(teller, first, second)));
  else
    tell_answer(teller, CAROM_REASON_PAIRED, -1, earliest,
                phrase(teller, "%s %s %s with %s.", phrase_count(teller, count, "rule"),
                       count == 1 ? "pairs" : "pair", type_name(teller, first),
                       type_name(teller, second)));
}

static void tell_if_ghost(Teller *teller, CaromType type)
{
  if (carom_scenario_type(teller->scenario, type)->ghost)
    tell_remark(teller, phrase(teller, "Each %s starts as a ghost, and ghosts meet nothing.",
                               type_name(teller, type)));
}

CaromStory *carom_explain_types(const CaromScenario *scenario, CaromType first, CaromType second)
{
  if (!carom_scenario_type(scenario, first) || !carom_scenario_type(scenario, second))
    return NULL;

  g_auto(Teller) teller;

  teller_init(&teller, scenario);
  answer_for_cell(&teller, first, second);
  tell_cell(&teller, first, second);
  tell_if_ghost(&teller, first);
  if (second != first)
    tell_if_ghost(&teller, second);
  return teller_finish(&teller);
}
