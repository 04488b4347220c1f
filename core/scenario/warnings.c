/* What is allowed but is probably not meant. */
#include "scenario/read-parts.h"

static bool overlap(const CaromSelector *a, const CaromSelector *b)
{
  for (uint32_t i = 0; i < a->words; i++)
    if (a->bits[i] & b->bits[i] & (i == 0 ? ~UINT64_C(1) : UINT64_MAX))
      return true;
  return false;
}

static const Rule *rule_at(const Reader *reader, size_t index)
{
  return &reader->scenario->rule_set.rules.items[index];
}

static Spot spot_of_rule(const Reader *reader, size_t index)
{
  return reader->rule_nodes.items[index]->spot;
}

static CaromSelector *no_types(const Reader *reader)
{
  return selector_new(reader->model->info.type_count, NULL);
}

static bool is_paired(const Reader *reader, CaromType type, const CaromSelector *with)
{
  const CaromSelector *partners = reader->scenario->rule_set.partners[type].types;

  return partners && overlap(partners, with);
}

/* ---- On every load --------------------------------------------------------------------------- */

static bool has_paired_types(const Reader *reader, const Rule *rule)
{
  SELECTOR_FOREACH (type, rule->first)
    if (is_paired(reader, type, rule->second))
      return true;
  return false;
}

static bool check_side(Reader *reader, size_t index, const CaromSelector *side)
{
  const char *fault = NULL;

  if (!selector_next(side, 0))
    fault = "holds no type";
  else if (rule_at(reader, index)->second && !overlap(side, reader->solid))
    fault = "holds only ghosts, which are never in contact";
  if (fault)
    report_warning(&reader->report, spot_of_rule(reader, index),
                   "this rule can match nothing, since '%s' %s", side->text, fault);
  return !fault;
}

void warn_of_idle_rules(Reader *reader)
{
  for (size_t i = 0; i < reader->rule_nodes.count; i++) {
    const Rule *rule = rule_at(reader, i);

    if (!check_side(reader, i, rule->first) || !rule->second ||
        !check_side(reader, i, rule->second) || rule->info.pairs || !rule->hooks[CAROM_HOOK_ADMIT])
      continue;
    if (!reader->rules_broken && !has_paired_types(reader, rule))
      report_warning(&reader->report, spot_of_rule(reader, i),
                     "this rule can match nothing: '%s' pairs nothing by itself, and no other rule "
                     "pairs '%s' with '%s'",
                     rule->info.use, rule->first->text, rule->second->text);
  }
}

/* ---- Types that never appear, or never meet -------------------------------------------------- */

typedef struct {
  Reader *reader;
  CaromSelector *present;
  TypeList found;      /* the same, in the order that they were found */
  size_t *first_birth; /* of each rule that has yet to be followed, by its number; from 1 */
} Census;

static void add_present(Census *census, CaromType type)
{
  if (type && !selector_has(census->present, type)) {
    selector_add(census->present, type);
    array_push(&census->found, type);
  }
}

static void add_births(Census *census, uint32_t rule)
{
  const Reader *reader = census->reader;

  for (size_t i = census->first_birth[rule];
       i > 0 && i <= reader->births.count && reader->births.items[i - 1].rule == rule; i++)
    add_present(census, reader->births.items[i - 1].type);
  census->first_birth[rule] = 0;
}

static void add_offspring(Census *census, CaromType type)
{
  Reader *reader = census->reader;
  const Type *own = &reader->model->types.items[type];
  RuleCursor cursor = rule_index_find(&reader->scenario->rule_set.by_subject, type, type);

  for (uint32_t i = own->first_part; i < own->first_part + own->part_count; i++)
    add_present(census, reader->model->part_entries.items[i].type);
  for (uint32_t rule; (rule = rule_cursor_next(&cursor)); reader->report.steps++)
    if (selector_has(rule_at(reader, rule - 1)->subjects, type))
      add_births(census, rule);
}

/* The types that the file places, and those that rules make from them. */
static CaromSelector *find_present(Reader *reader)
{
  const Model *model = reader->model;
  g_autofree size_t *first_birth = g_new0(size_t, model->info.rule_count + 1);
  Census census = {reader, no_types(reader), .first_birth = first_birth};

  for (size_t i = reader->births.count; i > 0; i--)
    first_birth[reader->births.items[i - 1].rule] = i;
  for (size_t i = 0; i < model->objects.count; i++)
    add_present(&census, model->objects.items[i].type);
  for (size_t i = 0; i < model->script.count; i++)
    add_present(&census, model->script.items[i].spawn.type);
  for (size_t i = 0; i < model->map_entries.count; i++)
    add_present(&census, model->map_entries.items[i].type);
  for (uint32_t rule = 1; rule <= model->info.rule_count; rule++)
    if (rule_at(reader, rule - 1)->hooks[CAROM_HOOK_PULSE])
      add_births(&census, rule);
  for (size_t i = 0; i < census.found.count; i++)
    add_offspring(&census, census.found.items[i]);
  array_clear(&census.found);
  return census.present;
}

static void warn_of_absent_sides(Reader *reader, const CaromSelector *present)
{
  for (size_t i = 0; i < reader->rule_nodes.count; i++) {
    const Rule *rule = rule_at(reader, i);
    const CaromSelector *side = overlap(rule->first, present) ? rule->second : rule->first;

    if (side && selector_next(side, 0) && !overlap(side, present))
      report_warning(&reader->report, spot_of_rule(reader, i),
                     "this rule matches nothing, since no '%s' is ever placed or spawned",
                     side->text);
  }
}

static void warn_of_lonely_types(Reader *reader)
{
  for (CaromType type = 1; type <= reader->model->info.type_count; type++) {
    const CaromTypeInfo *info = &reader->model->types.items[type].info;
    Spot spot = meaning_of(reader, names_find(reader->model->names, info->name)).spot;

    if (!info->ghost && !is_paired(reader, type, reader->solid))
      report_warning(&reader->report, spot,
                     "nothing can meet '%s', since no rule pairs it with a type that is no ghost; "
                     "if that is meant, give it 'ghost: true'",
                     info->name);
  }
}

void warn_of_design(Reader *reader)
{
  g_autofree CaromSelector *present = find_present(reader);

  /* A file with no objects is there to be included, or filled by a program. */
  if (selector_next(present, 0))
    warn_of_absent_sides(reader, present);
  warn_of_lonely_types(reader);
  warn_of_spawn_cycles(reader);
  warn_of_unswept_turns(reader);
}
