#include "rules/rule-index.h"

enum { WIDE = 0 };

static RuleIndex new_index(uint32_t type_count)
{
  return (RuleIndex){g_new0(RuleNumbers, type_count + 1), type_count};
}

void rule_index_clear(RuleIndex *index)
{
  for (CaromType type = 0; index->by_type && type <= index->type_count; type++)
    array_clear(&index->by_type[type]);
  g_clear_pointer(&index->by_type, g_free);
}

static bool is_wide(const RuleIndex *index, const CaromSelector *selector)
{
  uint32_t size = 0;

  for (uint32_t word = 0; word < selector->words; word++)
    size += selector->bits[word] ? (uint32_t)__builtin_popcountll(selector->bits[word]) : 0;
  return size > index->type_count / 16 + 1;
}

static void file_rule(RuleIndex *index, const Rule *rule, const CaromSelector *under)
{
  if (is_wide(index, under)) {
    array_push(&index->by_type[WIDE], (uint16_t)rule->info.number);
    return;
  }
  SELECTOR_FOREACH (type, under)
    array_push(&index->by_type[type], (uint16_t)rule->info.number);
}

RuleIndex rule_index_of_subjects(const Rule *rules, size_t count, uint32_t type_count)
{
  RuleIndex index = new_index(type_count);

  for (size_t i = 0; i < count; i++)
    file_rule(&index, &rules[i], rules[i].subjects);
  return index;
}

static void count_side(const RuleIndex *index, const CaromSelector *side, uint32_t *sides_with)
{
  if (is_wide(index, side))
    return;
  SELECTOR_FOREACH (type, side)
    sides_with[type]++;
}

static uint64_t crowding(const RuleIndex *index, const CaromSelector *side,
                         const uint32_t *sides_with)
{
  uint64_t sum = 0;

  if (is_wide(index, side))
    return UINT64_MAX;
  SELECTOR_FOREACH (type, side)
    sum += sides_with[type];
  return sum;
}

RuleIndex rule_index_of_pairs(const Rule *rules, size_t count, uint32_t type_count)
{
  g_autofree uint32_t *sides_with = g_new0(uint32_t, type_count + 1);
  RuleIndex index = new_index(type_count);

  for (size_t i = 0; i < count; i++) {
    if (rules[i].second) {
      count_side(&index, rules[i].first, sides_with);
      count_side(&index, rules[i].second, sides_with);
    }
  }
  for (size_t i = 0; i < count; i++) {
    const CaromSelector *first = rules[i].first, *second = rules[i].second;

    if (second)
      file_rule(&index, &rules[i],
                crowding(&index, first, sides_with) <= crowding(&index, second, sides_with)
                    ? first
                    : second);
  }
  return index;
}

RuleCursor rule_index_find(const RuleIndex *index, CaromType one, CaromType other)
{
  const RuleNumbers *lists = index->by_type;

  return (RuleCursor){{{lists[WIDE].items, lists[WIDE].count},
                       {lists[one].items, lists[one].count},
                       {lists[other].items, lists[other].count}}};
}

uint32_t rule_cursor_next(RuleCursor *cursor)
{
  uint32_t least = 0;

  for (size_t i = 0; i < G_N_ELEMENTS(cursor->lists); i++)
    if (cursor->lists[i].left > 0 && (!least || *cursor->lists[i].next < least))
      least = *cursor->lists[i].next;
  for (size_t i = 0; i < G_N_ELEMENTS(cursor->lists); i++) {
    if (cursor->lists[i].left > 0 && *cursor->lists[i].next == least) {
      cursor->lists[i].next++;
      cursor->lists[i].left--;
    }
  }
  return least;
}
