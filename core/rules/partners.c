#include "rules/partners.h"

static void join(Partners *partners, const CaromSelector *types, double reach)
{
  if (partners->types)
    selector_join(partners->types, types);
  else
    partners->types = selector_copy(types);
  partners->reach = greater(partners->reach, reach);
}

/* Rules often share a side, such as `any`. Gathering what each distinct side meets, before going
 * through its types, keeps that from costing rules times types. */
static Partners *partners_of_side(GHashTable *sides, const CaromSelector *side)
{
  if (!g_hash_table_contains(sides, side))
    g_hash_table_insert(sides, (void *)side, g_new0(Partners, 1));
  return g_hash_table_lookup(sides, side);
}

Partners *partners_find(const RuleList *rules, uint32_t type_count)
{
  g_autoptr(GHashTable) sides = g_hash_table_new_full(NULL, NULL, NULL, g_free);
  Partners *partners = g_new0(Partners, type_count + 1);
  GHashTableIter iter;
  void *side, *value;

  for (CaromType type = 0; type <= type_count; type++)
    partners[type].reach = -1;
  for (size_t i = 0; i < rules->count; i++) {
    const Rule *rule = rules->items[i];

    join(partners_of_side(sides, rule->first), rule->second, rule->info.within);
    join(partners_of_side(sides, rule->second), rule->first, rule->info.within);
  }
  for (g_hash_table_iter_init(&iter, sides); g_hash_table_iter_next(&iter, &side, &value);) {
    const Partners *met = value;

    SELECTOR_FOREACH (type, side)
      join(&partners[type], met->types, met->reach);
    g_free(met->types);
  }
  return partners;
}

void partners_free(Partners *partners, uint32_t type_count)
{
  for (CaromType type = 0; partners && type <= type_count; type++)
    g_free(partners[type].types);
  g_free(partners);
}
