#include "rules/rule-set.h"

#include "base/arena.h"
#include "base/random.h"
#include "base/sort.h"

void rule_set_clear(RuleSet *rule_set)
{
  for (size_t i = 0; i < rule_set->searches.count; i++)
    search_clear(&rule_set->searches.items[i]);
  partners_free(rule_set->partners, rule_set->by_pair.type_count);
  rule_index_clear(&rule_set->by_subject);
  rule_index_clear(&rule_set->by_pair);
  stages_clear(&rule_set->stages);
  array_clear(&rule_set->openers);
  array_clear(&rule_set->searches);
  array_clear(&rule_set->rules);
  array_clear(&rule_set->ranges);
  array_clear(&rule_set->behaving);
  g_clear_pointer(&rule_set->type_class, g_free);
  g_clear_pointer(&rule_set->streams, g_hash_table_unref);
}

/* A stream follows the rule's name, or else what it is written for. Its place in the file counts
 * only among rules that are alike in that, and its parameters not at all, so that tuning one
 * compares like with like. */
static uint64_t choose_stream(RuleSet *rule_set, const CaromRuleInfo *info)
{
  uint64_t key = hash_text(0, info->name);

  if (!info->name)
    key = hash_text(hash_text(hash_text(key, info->use), info->first), info->second);
  if (!rule_set->streams)
    rule_set->streams = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);

  unsigned earlier = GPOINTER_TO_UINT(g_hash_table_lookup(rule_set->streams, &key));

  g_hash_table_insert(rule_set->streams, g_memdup2(&key, sizeof key),
                      GUINT_TO_POINTER(earlier + 1));
  return hash_word(key, earlier);
}

static uint32_t choose_instance(RuleSet *rule_set, const CaromPlugin *plugin)
{
  if (!plugin->open && !plugin->close)
    return 0;
  for (uint32_t i = 0; i < rule_set->openers.count; i++)
    if (rule_set->rules.items[rule_set->openers.items[i]].info.plugin == plugin)
      return i + 1;
  return (uint32_t)array_push(&rule_set->openers, (uint32_t)rule_set->rules.count) + 1;
}

/* What plugins are shown. An object has a rule's state only while it has one of the rule's types.
 */
static const CaromSelector *exact_side(Model *model, const CaromSelector *types,
                                       const CaromSelector *one, const CaromSelector *other)
{
  CaromSelector *side =
      model_join_selectors(model, one->text, (const CaromSelector *[]){one, other}, 2);

  side->bearers = types;
  return side;
}

static void set_exact_sides(Model *model, Rule *rule)
{
  const CaromSelector *first = rule->exact.first, *second = rule->exact.second;
  const bool both = rule->info.both_ways;

  rule->has_names = first != rule->first || second != rule->second;
  rule->exact.subjects = rule->subjects;
  rule->exact.others = rule->others;
  if (rule->has_names)
    rule->exact.subjects = exact_side(model, rule->subjects, first, both ? second : first);
  if (rule->has_names && second)
    rule->exact.others = exact_side(model, rule->others, second, both ? first : second);
}

void rule_set_add(RuleSet *rule_set, Model *model, const Rule *rule)
{
  const CaromPlugin *plugin = rule->info.plugin;
  const CaromHook hooks[HOOK_COUNT] = {
      plugin->configure, plugin->born, plugin->pulse, plugin->tick,  plugin->admit, plugin->contact,
      plugin->jostle,    plugin->end,  plugin->guard, plugin->hurt,  plugin->death, plugin->move,
      plugin->reroute,   plugin->bend, plugin->open,  plugin->close, plugin->resume};
  Rule added = *rule;

  added.info.number = model->info.rule_count = (uint32_t)rule_set->rules.count + 1;
  added.instance = choose_instance(rule_set, plugin);
  added.stream = choose_stream(rule_set, &rule->info);
  added.subjects = rule->first;
  added.others = rule->second;
  memcpy(added.hooks, hooks, sizeof hooks);
  if (rule->second && rule->info.both_ways && rule->first != rule->second) {
    CaromSelector *both = selector_new(model->info.type_count, rule->first->text);

    selector_join(both, rule->first);
    selector_join(both, rule->second);
    added.subjects = added.others = model_keep(model, both, g_free);
  }
  set_exact_sides(model, &added);
  array_push(&rule_set->rules, added);
}

/* Moves a selector's types out of each class that they are in, into new ones. */
static void split_classes(RuleSet *rule_set, const CaromSelector *selector, GHashTable *seen)
{
  if (!selector || !g_hash_table_add(seen, (void *)selector))
    return;

  g_autoptr(GHashTable) moved = g_hash_table_new(NULL, NULL);

  SELECTOR_FOREACH (type, selector) {
    void *old = GUINT_TO_POINTER(rule_set->type_class[type]);

    if (!g_hash_table_contains(moved, old))
      g_hash_table_insert(moved, old, GUINT_TO_POINTER(++rule_set->class_count));
    rule_set->type_class[type] = GPOINTER_TO_UINT(g_hash_table_lookup(moved, old));
  }
}

static void sort_into_classes(RuleSet *rule_set, uint32_t type_count, Sorter *sorter)
{
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);

  rule_set->type_class = g_new0(uint32_t, type_count + 1);
  for (size_t i = 0; i < rule_set->rules.count; i++) {
    split_classes(rule_set, rule_set->rules.items[i].first, seen);
    split_classes(rule_set, rule_set->rules.items[i].second, seen);
  }

  /* Splitting leaves gaps in the numbers. */
  sorter->list.count = rule_set->class_count = 0;
  for (CaromType type = 1; type <= type_count; type++)
    array_push(&sorter->list, (Keyed){rule_set->type_class[type], type});
  sorter_sort(sorter);
  for (size_t i = 0; i < type_count; i++) {
    rule_set->class_count += i == 0 || sorter->list.items[i].key != sorter->list.items[i - 1].key;
    rule_set->type_class[sorter->list.items[i].value] = rule_set->class_count - 1;
  }
}

static void plan_each_range(RuleSet *rule_set, uint32_t type_count, Sorter *sorter)
{
  RuleList alike = {0};

  sorter->list.count = 0;
  for (uint32_t i = 0; i < rule_set->rules.count; i++)
    if (rule_set->rules.items[i].info.pairs)
      array_push(&sorter->list, (Keyed){key_of_number(rule_set->rules.items[i].info.within), i});
  sorter_sort(sorter);

  for (size_t i = 0; i < sorter->list.count; i++) {
    Rule *rule = &rule_set->rules.items[sorter->list.items[i].value];

    rule->range = (uint32_t)rule_set->ranges.count;
    array_push(&alike, rule);
    if (i + 1 == sorter->list.count || sorter->list.items[i + 1].key != sorter->list.items[i].key) {
      array_push(&rule_set->ranges, rule->info.within);
      plan_searches(&rule_set->searches, &alike, type_count);
      alike.count = 0;
    }
  }
  array_clear(&alike);
}

static void index_rules(RuleSet *rule_set, uint32_t type_count)
{
  const Rule *rules = rule_set->rules.items;
  RuleList pairing = {0};

  for (size_t i = 0; i < rule_set->rules.count; i++)
    if (rules[i].info.pairs)
      array_push(&pairing, &rules[i]);
  rule_set->partners = partners_find(&pairing, type_count);
  rule_set->by_subject = rule_index_of_subjects(rules, rule_set->rules.count, type_count);
  rule_set->by_pair = rule_index_of_pairs(rules, rule_set->rules.count, type_count);
  array_clear(&pairing);
}

void rule_set_close(RuleSet *rule_set, Model *model)
{
  Sorter sorter = {0};

  for (uint32_t i = 0; i < rule_set->rules.count; i++) {
    Rule *rule = &rule_set->rules.items[i];

    rule->info.pairs =
        rule->second && (rule->hooks[CAROM_HOOK_CONTACT] || rule->hooks[CAROM_HOOK_JOSTLE] ||
                         rule->hooks[CAROM_HOOK_END]);
    rule->state_offset = rule_set->state_words;
    rule_set->state_words += words_for(rule->info.plugin->rule_size);
    if (rule->hooks[CAROM_HOOK_PULSE] || rule->hooks[CAROM_HOOK_TICK])
      array_push(&rule_set->behaving, i);
  }
  stages_plan(&rule_set->stages, rule_set->rules.items, rule_set->rules.count,
              model->info.type_count);
  index_rules(rule_set, model->info.type_count);
  sort_into_classes(rule_set, model->info.type_count, &sorter);
  plan_each_range(rule_set, model->info.type_count, &sorter);
  sorter_clear(&sorter);
  g_clear_pointer(&rule_set->streams, g_hash_table_unref);
}
