#include "explain/rules.h"

static const char *type_name(const StoryWriter *writer, CaromType type)
{
  return carom_scenario_type(writer->scenario, type)->name;
}

GArray *rules_cell(const CaromScenario *scenario, Couple couple)
{
  if (!couple.objects)
    return carom_scenario_cell(scenario, couple.first, couple.second);
  return carom_scenario_named_cell(scenario, couple.first, couple.objects[0].name, couple.second,
                                   couple.objects[1].name);
}

double rules_reach(const CaromScenario *scenario, Couple couple)
{
  g_autoptr(GArray) cell = rules_cell(scenario, couple);
  double reach = -1;

  for (guint i = 0; i < cell->len; i++) {
    const CaromRuleInfo *rule =
        carom_scenario_rule(scenario, g_array_index(cell, CaromMatch, i).rule);

    if (rule->pairs)
      reach = MAX(reach, rule->within);
  }
  return reach;
}

uint32_t rules_moving(const CaromScenario *scenario, Couple couple)
{
  g_autoptr(GArray) cell = rules_cell(scenario, couple);

  for (guint i = 0; i < cell->len; i++)
    if (carom_scenario_rule(scenario, g_array_index(cell, CaromMatch, i).rule)->plugin->move)
      return g_array_index(cell, CaromMatch, i).rule;
  return 0;
}

static uint32_t find_moving(const CaromWorld *world, CaromId first, CaromId second, bool alone)
{
  const CaromScenario *scenario = carom_world_scenario(world);
  CaromObject a, b;
  uint32_t found = 0;

  if (!carom_world_object(world, first, &a) || !carom_world_object(world, second, &b))
    return 0;

  g_autoptr(GArray) cell = carom_scenario_named_cell(scenario, a.type, a.name, b.type, b.name);

  for (guint i = 0; i < cell->len; i++) {
    const CaromRuleInfo *rule =
        carom_scenario_rule(scenario, g_array_index(cell, CaromMatch, i).rule);

    if (rule->pairs && !rule->plugin->move && alone)
      return 0;
    if (rule->pairs && rule->plugin->move && !found)
      found = rule->number;
  }
  return found;
}

uint32_t rules_first_moving(const CaromWorld *world, CaromId first, CaromId second)
{
  return find_moving(world, first, second, false);
}

uint32_t rules_only_moving(const CaromWorld *world, CaromId first, CaromId second)
{
  return find_moving(world, first, second, true);
}

const char *phrase_unpaired(StoryWriter *writer, CaromType first, CaromType second)
{
  const char *which = rules_reach(writer->scenario, (Couple){first, second}) < 0 ? "" : "this ";

  return phrase(writer, "No rule pairs %s%s with %s%s", which, type_name(writer, first), which,
                type_name(writer, second));
}

/* ", with {amount: 2, kind: fire}", leaving out the defaults. */
static const char *phrase_parameters(StoryWriter *writer, const CaromRuleInfo *rule)
{
  const char *list = NULL;

  for (uint32_t i = 0; i < rule->plugin->param_count; i++) {
    const CaromParam *param = &rule->plugin->params[i];

    if (rule->values[i] && g_strcmp0(rule->values[i], param->fallback) != 0)
      list = phrase(writer, "%s%s%s: %s", list ? list : "", list ? ", " : "", param->name,
                    rule->values[i]);
  }
  return list ? phrase(writer, ", with {%s}", list) : "";
}

/* `scope` says to whom it applies, as "from missile to ship". */
static void write_rule(StoryWriter *writer, const CaromRuleInfo *rule, const char *scope)
{
  g_autoptr(GString) text = g_string_new(NULL);

  g_string_printf(text, "Rule %u", rule->number);
  if (rule->name)
    g_string_append_printf(text, " \"%s\"", rule->name);
  g_string_append_printf(text, " (%s:%u) uses %s %s", rule->place.file, rule->place.line, rule->use,
                         scope);
  if (rule->within > 0)
    g_string_append_printf(text, ", within %s", phrase_number(writer, rule->within));
  if (rule->condition)
    g_string_append_printf(text, ", if %s", rule->condition);
  if (rule->chance_formula)
    g_string_append_printf(text, ", at a chance of %s", rule->chance_formula);
  else if (rule->chance < 1)
    g_string_append_printf(text, ", at a chance of %s", phrase_number(writer, rule->chance));
  g_string_append_printf(text, "%s.", phrase_parameters(writer, rule));
  story_add(writer->story, (CaromSentence){CAROM_SENTENCE_RULE, text->str, -1, rule->number, 0});
}

static void write_match(StoryWriter *writer, CaromMatch match, const char *first,
                        const char *second)
{
  const CaromRuleInfo *rule = carom_scenario_rule(writer->scenario, match.rule);
  const char *from = match.forward ? first : second, *to = match.forward ? second : first;
  bool directed = (rule->pairs || rule->plugin->move) && (rule->plugin->forms & CAROM_DIRECTED);

  if (directed && match.forward != match.backward)
    write_rule(writer, rule, phrase(writer, "from %s to %s", from, to));
  else
    write_rule(writer, rule,
               phrase(writer, "between %s and %s%s", from, to, directed ? ", each way" : ""));
}

static bool is_subject(const StoryWriter *writer, uint32_t rule, Couple couple, int side)
{
  const CaromType type = side ? couple.second : couple.first;

  if (!couple.objects)
    return carom_scenario_is_subject(writer->scenario, rule, type);
  return carom_scenario_is_named_subject(writer->scenario, rule, type, couple.objects[side].name);
}

static void write_guards(StoryWriter *writer, Couple couple)
{
  const CaromType first = couple.first, second = couple.second;
  const CaromRuleInfo *rule;

  for (uint32_t number = 1; (rule = carom_scenario_rule(writer->scenario, number)); number++) {
    bool of_first = is_subject(writer, number, couple, 0);
    bool of_second = (second != first || !of_first) && is_subject(writer, number, couple, 1);

    if (rule->plugin->guard && !rule->second && (of_first || of_second))
      write_rule(writer, rule,
                 phrase(writer, "to guard %s%s%s", of_first ? type_name(writer, first) : "",
                        of_first && of_second ? " and " : "",
                        of_second ? type_name(writer, second) : ""));
  }
}

void write_cell(StoryWriter *writer, Couple couple)
{
  g_autoptr(GArray) cell = rules_cell(writer->scenario, couple);

  for (guint i = 0; i < cell->len; i++)
    write_match(writer, g_array_index(cell, CaromMatch, i), type_name(writer, couple.first),
                type_name(writer, couple.second));
  if (rules_reach(writer->scenario, couple) >= 0)
    write_guards(writer, couple);
  else if (cell->len > 0 && !rules_moving(writer->scenario, couple))
    write_remark(writer, "A rule that only admits or refuses contacts pairs nothing by itself.");
}

void write_whole_rule(StoryWriter *writer, const CaromRuleInfo *rule)
{
  write_rule(writer, rule,
             rule->second ? phrase(writer, "between %s and %s", rule->first, rule->second)
                          : phrase(writer, "for %s", rule->first));
}

void write_rules_of(StoryWriter *writer, CaromType type, const char *name)
{
  const CaromRuleInfo *rule;

  for (uint32_t number = 1; (rule = carom_scenario_rule(writer->scenario, number)); number++)
    if (carom_scenario_is_named_subject(writer->scenario, number, type, name))
      write_whole_rule(writer, rule);
}

static void answer_for_cell(StoryWriter *writer, CaromType first, CaromType second)
{
  g_autoptr(GArray) cell = carom_scenario_cell(writer->scenario, first, second);
  uint32_t count = 0, earliest = 0,
           moving = rules_moving(writer->scenario, (Couple){first, second});

  for (guint i = 0; i < cell->len; i++) {
    uint32_t rule = g_array_index(cell, CaromMatch, i).rule;

    if (carom_scenario_rule(writer->scenario, rule)->pairs && count++ == 0)
      earliest = rule;
  }
  if (count == 0 && moving)
    write_answer(writer, CAROM_REASON_MOVES_ONLY, -1, moving,
                 phrase(writer,
                        "No rule makes contacts between %s and %s, but %s changes how they "
                        "move when they are near each other.",
                        type_name(writer, first), type_name(writer, second),
                        phrase_rule(writer, moving)));
  else if (count == 0)
    write_answer(writer, CAROM_REASON_UNPAIRED, -1, 0,
                 phrase(writer, "%s, so they pass through each other.",
                        phrase_unpaired(writer, first, second)));
  else
    write_answer(writer, CAROM_REASON_PAIRED, -1, earliest,
                 phrase(writer, "%s %s %s with %s.", phrase_count(writer, count, "rule"),
                        count == 1 ? "pairs" : "pair", type_name(writer, first),
                        type_name(writer, second)));
}

static void write_if_ghost(StoryWriter *writer, CaromType type)
{
  if (carom_scenario_type(writer->scenario, type)->ghost)
    write_remark(writer, phrase(writer, "Each %s starts as a ghost, and ghosts meet nothing.",
                                type_name(writer, type)));
}

CaromStory *carom_explain_types(const CaromScenario *scenario, CaromType first, CaromType second)
{
  if (!carom_scenario_type(scenario, first) || !carom_scenario_type(scenario, second))
    return NULL;

  g_auto(StoryWriter) writer;

  writer_init(&writer, scenario);
  answer_for_cell(&writer, first, second);
  write_cell(&writer, (Couple){first, second});
  write_if_ghost(&writer, first);
  if (second != first)
    write_if_ghost(&writer, second);
  return writer_finish(&writer);
}
