#include "policy/policy.h"

#include "base/arena.h"
#include "base/random.h"
#include "base/sort.h"
#include "policy/plan.h"

void policy_clear(Policy *policy)
{
  for (size_t i = 0; i < policy->searches.count; i++) {
    array_clear(&policy->searches.items[i].first);
    array_clear(&policy->searches.items[i].second);
  }
  array_clear(&policy->searches);
  array_clear(&policy->rules);
  array_clear(&policy->ranges);
  array_clear(&policy->behaving);
  g_clear_pointer(&policy->kin, g_free);
  g_clear_pointer(&policy->streams, g_hash_table_unref);
}

/* A stream follows the rule's name, or else what it is written for. Its place in the file counts
 * only among rules that are alike in that, and its parameters not at all, so that tuning one
 * compares like with like. */
static uint64_t choose_stream(Policy *policy, const CaromRuleInfo *info)
{
  uint64_t key = hash_text(0, info->name);

  if (!info->name)
    key = hash_text(hash_text(hash_text(key, info->use), info->first), info->second);
  if (!policy->streams)
    policy->streams = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);

  unsigned earlier = GPOINTER_TO_UINT(g_hash_table_lookup(policy->streams, &key));

  g_hash_table_insert(policy->streams, g_memdup2(&key, sizeof key), GUINT_TO_POINTER(earlier + 1));
  return hash_word(key, earlier);
}

void policy_add_rule(Policy *policy, Model *model, const Rule *rule)
{
  const CaromPlugin *plugin = rule->info.plugin;
  const CaromHook hooks[HOOK_COUNT] = {
      plugin->configure, plugin->born, plugin->pulse, plugin->tick, plugin->admit, plugin->contact,
      plugin->jostle,    plugin->end,  plugin->guard, plugin->hurt, plugin->death};
  Rule added = *rule;

  added.info.number = model->info.rule_count = (uint32_t)policy->rules.count + 1;
  added.info.pairs = rule->second && (plugin->contact || plugin->jostle || plugin->end);
  added.stream = choose_stream(policy, &rule->info);
  added.subjects = rule->first;
  added.others = rule->second;
  memcpy(added.hooks, hooks, sizeof hooks);
  if (rule->second && rule->info.both_ways && rule->first != rule->second) {
    CaromSelector *both = selector_new(model->info.type_count, rule->first->text);

    selector_join(both, rule->first);
    selector_join(both, rule->second);
    added.subjects = added.others = model_keep(model, both, g_free);
  }
  array_push(&policy->rules, added);
}

/* Moves a selector's types out of each kin that they are in, into new ones. */
static void split_kin(Policy *policy, const CaromSelector *selector, GHashTable *seen)
{
  if (!selector || !g_hash_table_add(seen, (void *)selector))
    return;

  g_autoptr(GHashTable) moved = g_hash_table_new(NULL, NULL);

  SELECTOR_FOREACH (type, selector) {
    void *old = GUINT_TO_POINTER(policy->kin[type]);

    if (!g_hash_table_contains(moved, old))
      g_hash_table_insert(moved, old, GUINT_TO_POINTER(++policy->kin_count));
    policy->kin[type] = GPOINTER_TO_UINT(g_hash_table_lookup(moved, old));
  }
}

static void sort_into_kin(Policy *policy, uint32_t type_count, Sorter *sorter)
{
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);

  policy->kin = g_new0(uint32_t, type_count + 1);
  for (size_t i = 0; i < policy->rules.count; i++) {
    split_kin(policy, policy->rules.items[i].first, seen);
    split_kin(policy, policy->rules.items[i].second, seen);
  }

  /* Splitting leaves gaps in the numbers. */
  sorter->list.count = policy->kin_count = 0;
  for (CaromType type = 1; type <= type_count; type++)
    array_push(&sorter->list, (Keyed){policy->kin[type], type});
  sorter_sort(sorter);
  for (size_t i = 0; i < type_count; i++) {
    policy->kin_count += i == 0 || sorter->list.items[i].key != sorter->list.items[i - 1].key;
    policy->kin[sorter->list.items[i].value] = policy->kin_count - 1;
  }
}

static void plan_each_range(Policy *policy, uint32_t type_count, Sorter *sorter)
{
  RuleList alike = {0};

  sorter->list.count = 0;
  for (uint32_t i = 0; i < policy->rules.count; i++)
    if (policy->rules.items[i].info.pairs)
      array_push(&sorter->list, (Keyed){key_of_number(policy->rules.items[i].info.within), i});
  sorter_sort(sorter);

  for (size_t i = 0; i < sorter->list.count; i++) {
    Rule *rule = &policy->rules.items[sorter->list.items[i].value];

    rule->range = (uint32_t)policy->ranges.count;
    array_push(&alike, rule);
    if (i + 1 == sorter->list.count || sorter->list.items[i + 1].key != sorter->list.items[i].key) {
      array_push(&policy->ranges, rule->info.within);
      plan_searches(&policy->searches, &alike, type_count);
      alike.count = 0;
    }
  }
  array_clear(&alike);
}

void policy_close(Policy *policy, Model *model)
{
  Sorter sorter = {0};

  for (uint32_t i = 0; i < policy->rules.count; i++) {
    Rule *rule = &policy->rules.items[i];

    rule->state_offset = policy->state_words;
    policy->state_words += words_for(rule->info.plugin->rule_size);
    if (rule->hooks[CAROM_HOOK_PULSE] || rule->hooks[CAROM_HOOK_TICK])
      array_push(&policy->behaving, i);
  }
  sort_into_kin(policy, model->info.type_count, &sorter);
  plan_each_range(policy, model->info.type_count, &sorter);
  sorter_clear(&sorter);
  g_clear_pointer(&policy->streams, g_hash_table_unref);
}
