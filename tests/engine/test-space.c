/* The broad phase and the index against every pair of boxes; the plan against every pair of types.
 */
#include "base/random.h"
#include "base/sort.h"
#include "chance.h"
#include "rules/scenario.h"
#include "space/broad.h"
#include "space/index.h"

enum { BOXES = 700 };

/* Clumps, spread far or not, of boxes from points to a million times the usual size. */
static Box chance_box(GRand *random, int style)
{
  int clump = g_rand_int_range(random, 0, 4);
  Vec at = vec_add(chance_vec(random, 40), vec_scale((Vec){clump % 2, clump}, style % 2 ? 1e5 : 9));
  Vec size = {1, 1};

  if (style % 3 == 1 || g_rand_int_range(random, 0, 20) == 0) {
    size.x = pow(10, chance_between(random, -3, style % 4 ? 1.5 : 6));
    size.y = pow(10, chance_between(random, -3, style % 4 ? 1.5 : 6));
  }
  if (style % 5 == 0)
    at = (Vec){floor(at.x), floor(at.y)};
  return (Box){at, vec_add(at, style == 7 && g_rand_int_range(random, 0, 3) ? (Vec){0, 0} : size)};
}

static bool count_pairs(void *data, const Pair *pairs, size_t count, unsigned hand G_GNUC_UNUSED)
{
  uint8_t *times = data;

  for (size_t i = 0; i < count; i++)
    times[MIN(pairs[i].a, pairs[i].b) * BOXES + MAX(pairs[i].a, pairs[i].b)]++;
  return true;
}

static void check_broad_phase(GRand *random, Broad *broad, ThreadPool *pool, int style)
{
  g_autofree uint8_t *times = g_new0(uint8_t, BOXES * BOXES);
  BroadOptions options = {pool, style % 4 == 3, count_pairs, times};
  size_t split = style >= 12 ? (size_t)g_rand_int_range(random, 1, BOXES) : BOXES, found = 0;
  Entry entries[BOXES], before[BOXES];

  for (uint32_t i = 0; i < BOXES; i++)
    before[i] = entries[i] = (Entry){bounds_of(chance_box(random, style)), i % 17 ? i : NO_REF};

  Layer second = {entries + split, BOXES - split};

  g_assert_true(
      broad_search(broad, &options, (Layer){entries, split}, split < BOXES ? &second : NULL));
  for (size_t a = 0; a < BOXES; a++) {
    for (size_t b = a; b < BOXES; b++) {
      bool wanted = a != b && before[a].ref != NO_REF && before[b].ref != NO_REF &&
                    (split == BOXES || (a < split && b >= split));

      g_assert_cmpint(times[a * BOXES + b], ==,
                      wanted &&
                          box_overlaps(bounds_box(before[a].bounds), bounds_box(before[b].bounds)));
      found += times[a * BOXES + b];
    }
  }
  g_assert_cmpuint(found, >, 0);
}

static void test_broad_phase(void)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  Broad *broad = broad_new();
  ThreadPool *pool = thread_pool_new(1);

  for (int style = 0; style < 24; style++)
    check_broad_phase(random, broad, pool, style);
  thread_pool_free(pool);
  broad_free(broad);
}

/* The number of pairs and a sum of their hashes, which a missed or repeated one would change. */
typedef struct {
  uint64_t count, sum;
} Digest;

static bool digest_pairs(void *data, const Pair *pairs, size_t count, unsigned hand G_GNUC_UNUSED)
{
  Digest *digest = data;

  for (size_t i = 0; i < count; i++)
    digest->sum += hash_word(MIN(pairs[i].a, pairs[i].b), MAX(pairs[i].a, pairs[i].b));
  digest->count += count;
  return true;
}

static int by_left(const void *first, const void *second)
{
  const Entry *a = first, *b = second;

  return (a->bounds.x0 > b->bounds.x0) - (a->bounds.x0 < b->bounds.x0);
}

/* Among all, or with a split, between the refs below it and the rest. */
static Digest digest_by_sweeping(const Entry *entries, size_t count, uint32_t split)
{
  g_autofree Entry *sorted = g_memdup2(entries, count * sizeof *entries);
  Digest digest = {0};

  qsort(sorted, count, sizeof *sorted, by_left);
  for (const Entry *a = sorted; a < sorted + count; a++)
    for (const Entry *b = a + 1; b < sorted + count && b->bounds.x0 <= a->bounds.x1; b++)
      if (a->bounds.y0 <= b->bounds.y1 && b->bounds.y0 <= a->bounds.y1 &&
          (split == 0 || (a->ref < split) != (b->ref < split)))
        digest_pairs(&digest, &(Pair){a->ref, b->ref}, 1, 0);
  return digest;
}

static void check_by_sweeping(Broad *broad, ThreadPool *pool, bool portable, Layer all,
                              uint32_t split)
{
  const Digest wanted = digest_by_sweeping(all.entries, all.count, split);
  Digest found = {0};

  broad_search(broad, &(BroadOptions){pool, portable, digest_pairs, &found},
               (Layer){all.entries + split, all.count - split},
               split ? &(Layer){all.entries, split} : NULL);
  g_assert_cmpuint(wanted.count, >, 10);
  g_assert_cmpuint(found.count, ==, wanted.count);
  g_assert_cmpuint(found.sum, ==, wanted.sum);
}

/* Mostly small, but of every size up to too wide for the table and too high for a fragment; and in
 * the last style, all either far wider or far higher than their mean. */
static Box box_for_bands(GRand *random, int style, double side)
{
  const Vec at = chance_vec(random, side);
  Vec size = {chance_between(random, 0, 2), chance_between(random, 0, 2)};

  if (style == 5)
    size = g_rand_boolean(random) ? (Vec){30, 1e-5} : (Vec){1e-5, 30};
  else if (g_rand_int_range(random, 0, style % 2 ? 10 : 300) == 0)
    size = (Vec){pow(10, chance_between(random, 0, 4.3)), pow(10, chance_between(random, 0, 3.3))};
  return (Box){at, vec_add(at, size)};
}

static void test_many_bands(void)
{
  enum { COUNT = 6000 };
  g_autoptr(GRand) random = g_rand_new_with_seed(5);
  g_autofree Entry *entries = g_new(Entry, COUNT);
  Broad *broad = broad_new();
  ThreadPool *pool = thread_pool_new(1);

  for (int round = 0; round < 12; round++) {
    const uint32_t split = round < 6 ? 0 : COUNT >> (round - 5);

    for (uint32_t i = 0; i < COUNT; i++)
      entries[i] = (Entry){bounds_of(box_for_bands(random, round % 6, round % 3 ? 2000 : 200)), i};
    check_by_sweeping(broad, pool, round % 4 == 3, (Layer){entries, COUNT}, split);
  }
  thread_pool_free(pool);
  broad_free(broad);
}

/* A dense strip across the edges of a row and of a band. */
static void test_crowded_bands(void)
{
  enum { COUNT = 60000 };
  g_autoptr(GRand) random = g_rand_new_with_seed(6);
  g_autofree Entry *entries = g_new(Entry, COUNT);
  Broad *broad = broad_new();
  ThreadPool *pool = thread_pool_new(1);

  for (uint32_t split = 0; split < COUNT; split += COUNT / 2) {
    for (uint32_t i = 0; i < COUNT; i++) {
      const Vec at = {chance_between(random, -900, 900), chance_between(random, -1.5, 1)};

      entries[i] = (Entry){bounds_of((Box){at, vec_add(at, (Vec){1, 1})}), i};
    }
    check_by_sweeping(broad, pool, false, (Layer){entries, COUNT}, split);
  }
  thread_pool_free(pool);
  broad_free(broad);
}

static void test_index(void)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(2);
  Index *index = index_new((Vec){0, 0});
  Refs found = {0};
  Box boxes[BOXES];

  for (int style = 0; style < 8; style++) {
    index_reset(index, 2);
    for (uint32_t i = 0; i < BOXES; i++) {
      bool seen[BOXES] = {false};

      boxes[i] = chance_box(random, style);
      index_add(index, boxes[i], i);
      found.count = 0;
      index_find(index, boxes[i], &found);
      for (size_t k = 0; k < found.count; k++)
        seen[found.items[k]] = true;
      for (uint32_t k = 0; k <= i; k++)
        g_assert_cmpint(seen[k], ==, box_overlaps(boxes[i], boxes[k]));
    }
  }
  array_clear(&found);
  index_free(index);
}

static void test_sort_is_stable(void)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(3);
  Sorter sorter = {0};

  for (uint32_t count = 1; count < 100000; count *= 3) {
    uint64_t sum = 0;

    sorter.list.count = 0;
    for (uint32_t i = 0; i < count; i++) {
      uint64_t digit = (uint64_t)g_rand_int_range(random, 0, 200);

      array_push(&sorter.list, (Keyed){digit << g_rand_int_range(random, 0, 57), i});
    }
    sorter_sort(&sorter);
    for (const Keyed *item = sorter.list.items + 1; item < sorter.list.items + count; item++) {
      g_assert_true(item[-1].key < item->key ||
                    (item[-1].key == item->key && item[-1].value < item->value));
      sum += item->value;
    }
    g_assert_cmpuint(sum + sorter.list.items[0].value, ==, (uint64_t)count * (count - 1) / 2);
  }
  sorter_clear(&sorter);
}

static CaromScenario *many_types(GRand *random, int types, int rules)
{
  g_autoptr(GString) yaml = g_string_new("types:\n");

  for (int i = 0; i < types; i++)
    g_string_append_printf(yaml, "  t%d: {shape: {circle: 1}, tags: [g%d]}\n", i, i % 5);
  g_string_append(yaml, rules ? "rules:\n" : "rules: [{between: [any, any], use: tally}]\n");
  for (int i = 0; i < rules; i++) {
    int first = g_rand_int_range(random, 0, types), second = g_rand_int_range(random, 0, types);

    g_string_append_printf(yaml, "  - {between: [%c%d, %c%d], use: tally}\n", i % 7 ? 't' : 'g',
                           i % 7 ? first : first % 5, i % 3 ? 't' : 'g',
                           i % 3 ? second : second % 5);
  }
  return load_scenario(yaml->str);
}

static unsigned times_covered(const Search *search, CaromType a, CaromType b)
{
  const TypeList *second = search->second.count ? &search->second : &search->first;
  unsigned in_first[2] = {0}, in_second[2] = {0};

  for (size_t i = 0; i < search->first.count; i++) {
    in_first[0] += search->first.items[i] == a;
    in_first[1] += search->first.items[i] == b;
  }
  for (size_t i = 0; i < second->count; i++) {
    in_second[0] += second->items[i] == a;
    in_second[1] += second->items[i] == b;
  }
  return in_first[0] * in_second[1] + (search->second.count ? in_first[1] * in_second[0] : 0);
}

static void test_plan_covers_paired_types_once(void)
{
  enum { TYPES = 70 };
  g_autoptr(GRand) random = g_rand_new_with_seed(4);

  for (int rules = 1; rules < 100; rules *= 3) {
    g_autoptr(CaromScenario) scenario = many_types(random, TYPES, rules);

    for (CaromType a = 1; a <= TYPES; a++) {
      for (CaromType b = a; b <= TYPES; b++) {
        g_autoptr(GArray) cell = carom_scenario_cell(scenario, a, b);
        unsigned times = 0;

        for (size_t i = 0; i < scenario->rule_set.searches.count; i++)
          times += times_covered(&scenario->rule_set.searches.items[i], a, b);
        g_assert_cmpuint(times, ==, cell->len > 0);
      }
    }
  }

  g_autoptr(CaromScenario) alike = many_types(random, 1000, 0);

  g_assert_cmpuint(alike->rule_set.searches.count, ==, 1);
  g_assert_cmpuint(alike->rule_set.class_count, ==, 1);
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/space/broad-phase", test_broad_phase);
  g_test_add_func("/space/many-bands", test_many_bands);
  g_test_add_func("/space/crowded-bands", test_crowded_bands);
  g_test_add_func("/space/index", test_index);
  g_test_add_func("/space/sort-is-stable", test_sort_is_stable);
  g_test_add_func("/space/plan-covers-paired-types-once", test_plan_covers_paired_types_once);
  return g_test_run();
}
