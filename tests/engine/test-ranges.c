/* Ranges that share a pass over a crowd, against each range in a world of its own. */
#include "chance.h"

enum { RANGES = 5, TICKS = 6, ALL = -1 };

static const double ranges[RANGES] = {0, 0.5, 2, 7, 30};

static void write_objects(GRand *random, GString *yaml, int side)
{
  static const char *const types[] = {"a", "b", "c", "z0", "z1", "z2"};

  g_string_append(yaml, "objects:\n");
  for (size_t i = 0; i < G_N_ELEMENTS(types); i++)
    for (int half = 0; half < 2; half++)
      g_string_append_printf(
          yaml, "- {type: %s, ghost: %s, scatter: {count: %d, area: [0, 0, %d, %d], speed: %d}}\n",
          types[i], g_rand_int_range(random, 0, 9) ? "false" : "true",
          i < 3 ? g_rand_int_range(random, 10, 150) : g_rand_int_range(random, 1, 6), side, side,
          g_rand_int_range(random, 0, 4));
}

/* The same scene for a seed, with the rules of one range or of them all. */
static CaromWorld *make_world(uint32_t seed, int only)
{
  static const char *const seen[] = {"a", "a", "[a, b]", "[b, c]", "any"};
  g_autoptr(GRand) random = g_rand_new_with_seed(seed);
  g_autoptr(GString) yaml = g_string_new(NULL);
  const int side = seed % 5 ? 150 : 25;

  g_string_printf(yaml, "world: {size: [%d, %d], edges: %s}\ntypes:\n", side, side,
                  seed % 2 ? "wrap" : "open");
  for (int type = 0; type < 6; type++) {
    g_string_append_printf(yaml, type < 3 ? "  %c: {shape: " : "  z%c: {shape: ", "abc012"[type]);
    chance_shape_yaml(random, 1, yaml);
    g_string_append(yaml, "}\n");
  }
  g_string_append(yaml, "rules:\n");
  for (int rule = 0; rule < 2 * RANGES; rule++) {
    int tower = g_rand_int_range(random, 0, 3), other = g_rand_int_range(random, 0, 5);

    if (only == ALL || only == rule % RANGES)
      g_string_append_printf(yaml, "- {between: [z%d, %s], use: tally, within: %de-1}\n", tower,
                             seen[other], (int)(10 * ranges[rule % RANGES]));
  }
  write_objects(random, yaml, side);

  g_autoptr(CaromScenario) scenario = load_scenario(yaml->str);

  return carom_world_new(scenario);
}

static GArray *contacts_within(const CaromWorld *world, double within)
{
  g_autoptr(GArray) all = carom_world_contacts(world);
  GArray *some = g_array_new(FALSE, FALSE, sizeof(CaromContact));

  for (unsigned i = 0; i < all->len; i++)
    if (g_array_index(all, CaromContact, i).within == within)
      g_array_append_val(some, g_array_index(all, CaromContact, i));
  return some;
}

/* Returns the boxes that were sorted for the one range. */
static uint64_t check_range(GArray *const *contacts, uint32_t seed, int range)
{
  g_autoptr(CaromWorld) alone = make_world(seed, range);

  for (int tick = 0; tick < TICKS; tick++) {
    g_assert_true(carom_world_step(alone, NULL));

    g_autoptr(GArray) expected = carom_world_contacts(alone), actual = contacts[tick];

    g_assert_cmpmem(actual->data, actual->len * sizeof(CaromContact), expected->data,
                    expected->len * sizeof(CaromContact));
  }
  return carom_world_work(alone, CAROM_WORK_BOXES_SORTED);
}

static void test_each_range_has_its_own_contacts(void)
{
  uint64_t sorted_together = 0, sorted_apart = 0;

  for (uint32_t seed = 1; seed <= 10; seed++) {
    g_autoptr(CaromWorld) world = make_world(seed, ALL);
    GArray *contacts[RANGES][TICKS];

    for (int tick = 0; tick < TICKS; tick++) {
      g_assert_true(carom_world_step(world, NULL));
      for (int range = 0; range < RANGES; range++)
        contacts[range][tick] = contacts_within(world, ranges[range]);
    }
    sorted_together += carom_world_work(world, CAROM_WORK_BOXES_SORTED);
    for (int range = 0; range < RANGES; range++)
      sorted_apart += check_range(contacts[range], seed, range);
  }
  g_assert_cmpuint(sorted_together, <, sorted_apart * 2 / 3);
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/ranges/each-has-its-own-contacts", test_each_range_has_its_own_contacts);
  return g_test_run();
}
