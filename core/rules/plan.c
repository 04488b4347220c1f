/* Types with the same partners form a group. A set of groups that are all paired with each other is
 * one search, as are two sets paired each with each. Any other set is halved until it is one of
 * those. So a thousand types under one rule cost one search, and a thousand teams that each meet
 * all the others look at each object ten times, not a thousand. */
#include "rules/plan.h"

#include "base/random.h"

typedef struct {
  const CaromSelector *partners;
  TypeList types;
} TypeGroup;

typedef struct {
  TypeGroup **items;
  size_t count;
} GroupList;

typedef struct {
  Searches *searches;
  uint32_t range, type_count;
} Plan;

static GroupList first_half(GroupList list)
{
  return (GroupList){list.items, list.count / 2};
}

static GroupList second_half(GroupList list)
{
  return (GroupList){list.items + list.count / 2, list.count - list.count / 2};
}

static TypeList types_of(GroupList list)
{
  TypeList types = {0};

  for (size_t i = 0; i < list.count; i++)
    array_append(&types, list.items[i]->types.items, list.items[i]->types.count);
  return types;
}

/* Puts in `kept` the groups of `list` with a partner in `others`, and says whether each of those
 * is paired with them all. */
static bool keep_partnered(const Plan *plan, GroupList list, GroupList others, GroupList *kept)
{
  g_autofree CaromSelector *wanted = selector_new(plan->type_count, NULL);
  bool complete = true;

  for (size_t i = 0; i < others.count; i++)
    selector_add(wanted, others.items[i]->types.items[0]);
  kept->count = 0;
  for (size_t i = 0; i < list.count; i++) {
    uint64_t found = 0, missed = 0;

    for (uint32_t word = 0; word < wanted->words; word++) {
      found |= wanted->bits[word] & list.items[i]->partners->bits[word];
      missed |= wanted->bits[word] & ~list.items[i]->partners->bits[word];
    }
    if (found) {
      kept->items[kept->count++] = list.items[i];
      complete &= !missed;
    }
  }
  return complete;
}

static CaromSelector *selector_of(const Plan *plan, const TypeList *types)
{
  CaromSelector *selector = selector_new(plan->type_count, NULL);

  for (size_t i = 0; i < types->count; i++)
    selector_add(selector, types->items[i]);
  return selector;
}

static void add_search(const Plan *plan, TypeList first, TypeList second)
{
  array_push(plan->searches, (Search){first,
                                      second,
                                      plan->range,
                                      {selector_of(plan, &first),
                                       selector_of(plan, second.count ? &second : &first)}});
}

static void cover_between(const Plan *plan, GroupList first, GroupList second)
{
  g_autofree TypeGroup **room = g_new(TypeGroup *, first.count + second.count);
  GroupList a = {room}, b = {room + first.count};

  keep_partnered(plan, first, second, &a);
  if (a.count == 0)
    return;
  if (keep_partnered(plan, second, a, &b)) {
    add_search(plan, types_of(a), types_of(b));
    return;
  }

  GroupList larger = a.count > b.count ? a : b, smaller = a.count > b.count ? b : a;

  cover_between(plan, first_half(larger), smaller);
  cover_between(plan, second_half(larger), smaller);
}

static void cover_among(const Plan *plan, GroupList all)
{
  g_autofree TypeGroup **room = g_new(TypeGroup *, all.count);
  GroupList list = {room};

  keep_partnered(plan, all, all, &list);
  if (list.count == 0)
    return;
  if (keep_partnered(plan, list, list, &list)) {
    add_search(plan, types_of(list), (TypeList){0});
    return;
  }
  cover_among(plan, first_half(list));
  cover_among(plan, second_half(list));
  cover_between(plan, first_half(list), second_half(list));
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

static void free_group(void *data)
{
  TypeGroup *group = data;

  array_clear(&group->types);
  g_free(group);
}

void plan_searches(Searches *searches, const RuleList *rules, uint32_t type_count)
{
  Partners *partners = partners_find(rules, type_count);
  g_autoptr(GHashTable) by_partners = g_hash_table_new(hash_selector, selectors_equal);
  g_autoptr(GPtrArray) items = g_ptr_array_new_with_free_func(free_group);

  for (CaromType type = 1; type <= type_count; type++) {
    if (!partners[type].types)
      continue;

    TypeGroup *group = g_hash_table_lookup(by_partners, partners[type].types);

    if (!group) {
      group = g_new0(TypeGroup, 1);
      group->partners = partners[type].types;
      g_hash_table_insert(by_partners, partners[type].types, group);
      g_ptr_array_add(items, group);
    }
    array_push(&group->types, type);
  }
  cover_among(&(Plan){searches, rules->items[0]->range, type_count},
              (GroupList){(TypeGroup **)items->pdata, items->len});
  partners_free(partners, type_count);
}

Search search_copy(const Search *search)
{
  Search copy = {.range = search->range};

  array_assign(&copy.first, &search->first);
  array_assign(&copy.second, &search->second);
  for (unsigned side = 0; side < 2; side++)
    copy.selectors[side] = selector_copy(search->selectors[side]);
  return copy;
}

void search_clear(Search *search)
{
  array_clear(&search->first);
  array_clear(&search->second);
  g_free(search->selectors[0]);
  g_free(search->selectors[1]);
}

void search_remove(Search *search, bool second, const TypeList *types)
{
  TypeList *side = second ? &search->second : &search->first;

  for (size_t i = 0; i < types->count; i++)
    selector_remove(search->selectors[second], types->items[i]);
  side->count = 0;
  SELECTOR_FOREACH (type, search->selectors[second])
    array_push(side, type);
  if (side->count == 0)
    search->first.count = search->second.count = 0;
}
