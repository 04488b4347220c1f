/* Types with the same partners form a layer. A set of layers that are all paired with each other is
 * one search, as are two sets paired each with each. Any other set is halved until it is one of
 * those. So a thousand types under one rule cost one search, and a thousand teams that each meet
 * all the others look at each object ten times, not a thousand. */
#include "policy/plan.h"

#include "base/random.h"

typedef struct {
  CaromSelector *partners;
  TypeList types;
} Layer;

typedef struct {
  Layer **layers;
  size_t count;
} Group;

typedef struct {
  Searches *searches;
  uint32_t range, type_count;
} Plan;

static Group first_half(Group group)
{
  return (Group){group.layers, group.count / 2};
}

static Group second_half(Group group)
{
  return (Group){group.layers + group.count / 2, group.count - group.count / 2};
}

static TypeList types_of(Group group)
{
  TypeList types = {0};

  for (size_t i = 0; i < group.count; i++)
    array_append(&types, group.layers[i]->types.items, group.layers[i]->types.count);
  return types;
}

/* Puts in `kept` the layers of `group` with a partner in `others`, and says whether each of those
 * is paired with them all. */
static bool keep_partnered(const Plan *plan, Group group, Group others, Group *kept)
{
  g_autofree CaromSelector *wanted = selector_new(plan->type_count, NULL);
  bool complete = true;

  for (size_t i = 0; i < others.count; i++)
    selector_add(wanted, others.layers[i]->types.items[0]);
  kept->count = 0;
  for (size_t i = 0; i < group.count; i++) {
    uint64_t found = 0, missed = 0;

    for (uint32_t word = 0; word < wanted->words; word++) {
      found |= wanted->bits[word] & group.layers[i]->partners->bits[word];
      missed |= wanted->bits[word] & ~group.layers[i]->partners->bits[word];
    }
    if (found) {
      kept->layers[kept->count++] = group.layers[i];
      complete &= !missed;
    }
  }
  return complete;
}

static void cover_between(const Plan *plan, Group first, Group second)
{
  g_autofree Layer **room = g_new(Layer *, first.count + second.count);
  Group a = {room}, b = {room + first.count};

  keep_partnered(plan, first, second, &a);
  if (a.count == 0)
    return;
  if (keep_partnered(plan, second, a, &b)) {
    array_push(plan->searches, (Search){types_of(a), types_of(b), plan->range});
    return;
  }

  Group larger = a.count > b.count ? a : b, smaller = a.count > b.count ? b : a;

  cover_between(plan, first_half(larger), smaller);
  cover_between(plan, second_half(larger), smaller);
}

static void cover_among(const Plan *plan, Group all)
{
  g_autofree Layer **room = g_new(Layer *, all.count);
  Group group = {room};

  keep_partnered(plan, all, all, &group);
  if (group.count == 0)
    return;
  if (keep_partnered(plan, group, group, &group)) {
    array_push(plan->searches, (Search){types_of(group), {0}, plan->range});
    return;
  }
  cover_among(plan, first_half(group));
  cover_among(plan, second_half(group));
  cover_between(plan, first_half(group), second_half(group));
}

static guint hash_selector(gconstpointer data)
{
  const CaromSelector *selector = data;

  return (guint)hash_words(0, selector->bits, selector->words);
}

static gboolean selectors_equal(gconstpointer first, gconstpointer second)
{
  const CaromSelector *a = first, *b = second;

  return memcmp(a->bits, b->bits, a->words * sizeof(uint64_t)) == 0;
}

/* Rules often share a side, such as `any`. Gathering what each distinct side meets, before going
 * through its types, keeps that from costing rules times types. */
static void note_meeting(GHashTable *meets, const CaromSelector *side, const CaromSelector *other,
                         uint32_t type_count)
{
  if (!g_hash_table_contains(meets, side))
    g_hash_table_insert(meets, (void *)side, selector_new(type_count, NULL));
  selector_join(g_hash_table_lookup(meets, side), other);
}

/* For each type, the types that the rules pair it with, or NULL for none. */
static CaromSelector **find_partners(const RuleList *rules, uint32_t type_count)
{
  g_autoptr(GHashTable) meets = g_hash_table_new_full(NULL, NULL, NULL, g_free);
  CaromSelector **partners = g_new0(CaromSelector *, type_count + 1);
  GHashTableIter iter;
  void *side, *met;

  for (size_t i = 0; i < rules->count; i++) {
    note_meeting(meets, rules->items[i]->first, rules->items[i]->second, type_count);
    note_meeting(meets, rules->items[i]->second, rules->items[i]->first, type_count);
  }
  for (g_hash_table_iter_init(&iter, meets); g_hash_table_iter_next(&iter, &side, &met);) {
    SELECTOR_FOREACH (type, side) {
      if (!partners[type])
        partners[type] = selector_new(type_count, NULL);
      selector_join(partners[type], met);
    }
  }
  return partners;
}

static void free_layer(void *data)
{
  Layer *layer = data;

  g_free(layer->partners);
  array_clear(&layer->types);
  g_free(layer);
}

void plan_searches(Searches *searches, const RuleList *rules, uint32_t type_count)
{
  g_autofree CaromSelector **partners = find_partners(rules, type_count);
  g_autoptr(GHashTable) by_partners = g_hash_table_new(hash_selector, selectors_equal);
  g_autoptr(GPtrArray) layers = g_ptr_array_new_with_free_func(free_layer);

  for (CaromType type = 1; type <= type_count; type++) {
    if (!partners[type])
      continue;

    Layer *layer = g_hash_table_lookup(by_partners, partners[type]);

    if (!layer) {
      layer = g_new0(Layer, 1);
      layer->partners = g_steal_pointer(&partners[type]);
      g_hash_table_insert(by_partners, layer->partners, layer);
      g_ptr_array_add(layers, layer);
    }
    array_push(&layer->types, type);
    g_free(partners[type]);
  }
  cover_among(&(Plan){searches, rules->items[0]->range, type_count},
              (Group){(Layer **)layers->pdata, layers->len});
}
