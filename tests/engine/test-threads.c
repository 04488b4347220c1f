/* No result depends on the number of threads, or on vector code. */
#include "melee.h"

/* Enough that the move, and the larger searches, are shared out. */
enum { CROWD = 18000, TICKS = 3 };

static char *digest(CaromScenario *scenario, unsigned threads, bool portable)
{
  g_autoptr(CaromWorld) world = carom_world_new(scenario);

  carom_world_set_ticks(world, TICKS);
  carom_world_set_threads(world, threads);
  carom_world_set_portable(world, portable);
  return melee_digest(world);
}

static void test_same_events_and_hash(const void *seed)
{
  g_autoptr(CaromScenario) scenario = melee_new(GPOINTER_TO_UINT(seed), CROWD);
  g_autofree char *one = digest(scenario, 1, false);
  g_autofree char *two = digest(scenario, 2, true);
  g_autofree char *seven = digest(scenario, 7, false);

  g_assert_cmpstr(two, ==, one);
  g_assert_cmpstr(seven, ==, one);
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_data_func("/threads/wrapped-and-swept", GUINT_TO_POINTER(1),
                       test_same_events_and_hash);
  g_test_add_data_func("/threads/bouncing-and-unswept", GUINT_TO_POINTER(10),
                       test_same_events_and_hash);
  return g_test_run();
}
