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

static void note_facing(const Reader *reader, GHashTable *facing, const CaromSelector *side,
                        const CaromSelector *other)
{
  if (!g_hash_table_contains(facing, side))
    g_hash_table_insert(facing, (void *)side, no_types(reader));
  selector_join(g_hash_table_lookup(facing, side), other);
}

/* For each type, the types that some rule pairs it with. Rules are first gathered by their sides,
 * since thousands of them may have the same wide one. */
static GPtrArray *find_partners(const Reader *reader)
{
  g_autoptr(GHashTable) facing = g_hash_table_new_full(NULL, NULL, NULL, g_free);
  GPtrArray *partners = g_ptr_array_new_with_free_func(g_free);
  GHashTableIter sides;

  for (size_t i = 0; i < reader->rule_nodes.count; i++) {
    const Rule *rule = rule_at(reader, i);

    if (rule->info.pairs) {
      note_facing(reader, facing, rule->first, rule->second);
      note_facing(reader, facing, rule->second, rule->first);
    }
  }
  for (CaromType type = 0; type <= reader->model->info.type_count; type++)
    g_ptr_array_add(partners, no_types(reader));
  g_hash_table_iter_init(&sides, facing);
  for (void *side, *others; g_hash_table_iter_next(&sides, &side, &others);)
    SELECTOR_FOREACH (type, side)
      selector_join(partners->pdata[type], others);
  return partners;
}

/* ---- On every load --------------------------------------------------------------------------- */

static bool has_paired_types(const Rule *rule, const GPtrArray *partners)
{
  SELECTOR_FOREACH (type, rule->first)
    if (overlap(partners->pdata[type], rule->second))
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
  g_autoptr(GPtrArray) partners = NULL;

  for (size_t i = 0; i < reader->rule_nodes.count; i++) {
    const Rule *rule = rule_at(reader, i);

    if (!check_side(reader, i, rule->first) || !rule->second ||
        !check_side(reader, i, rule->second) || rule->info.pairs || !rule->hooks[CAROM_HOOK_ADMIT])
      continue;
    if (!partners)
      partners = find_partners(reader);
    if (!reader->rules_broken && !has_paired_types(rule, partners))
      report_warning(&reader->report, spot_of_rule(reader, i),
                     "this rule can match nothing: '%s' pairs nothing by itself, and no other rule "
                     "pairs '%s' with '%s'",
                     rule->info.use, rule->first->text, rule->second->text);
  }
}

/* ---- Types that never appear, or never meet -------------------------------------------------- */

/* Whether that added any. */
static bool add_parts(const Model *model, CaromSelector *present)
{
  bool grew = false;

  SELECTOR_FOREACH (type, present) {
    const Type *own = &model->types.items[type];

    for (uint32_t i = own->first_part; i < own->first_part + own->part_count; i++) {
      grew |= !selector_has(present, model->part_entries.items[i].type);
      selector_add(present, model->part_entries.items[i].type);
    }
  }
  return grew;
}

/* The types that the file places, and those that rules make from them. */
static CaromSelector *find_present(const Reader *reader)
{
  const Model *model = reader->model;
  CaromSelector *present = no_types(reader);

  for (size_t i = 0; i < model->objects.count; i++)
    selector_add(present, model->objects.items[i].type);
  for (size_t i = 0; i < model->script.count; i++)
    selector_add(present, model->script.items[i].spawn.type);
  for (size_t i = 0; i < model->map_entries.count; i++)
    selector_add(present, model->map_entries.items[i].type);
  for (bool grew = true; grew;) {
    grew = add_parts(model, present);
    for (size_t i = 0; i < reader->births.count; i++) {
      const Birth *birth = &reader->births.items[i];
      const Rule *rule = rule_at(reader, birth->rule - 1);

      if (selector_has(present, birth->type) ||
          (!rule->hooks[CAROM_HOOK_PULSE] && !overlap(rule->subjects, present)))
        continue;
      selector_add(present, birth->type);
      grew = true;
    }
  }
  return present;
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
  g_autoptr(GPtrArray) partners = find_partners(reader);

  for (CaromType type = 1; type <= reader->model->info.type_count; type++) {
    const CaromTypeInfo *info = &reader->model->types.items[type].info;
    Spot spot = meaning_of(reader, names_find(reader->model->names, info->name)).spot;

    if (!info->ghost && !overlap(partners->pdata[type], reader->solid))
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
