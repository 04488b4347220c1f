/* No result depends on the number of threads, or on vector code. */
#include "chance.h"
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

static void assert_alike(CaromScenario *scenario)
{
  g_autofree char *one = digest(scenario, 1, false);
  g_autofree char *two = digest(scenario, 2, true);
  g_autofree char *seven = digest(scenario, 7, false);

  g_assert_cmpstr(two, ==, one);
  g_assert_cmpstr(seven, ==, one);
}

static void test_same_events_and_hash(const void *seed)
{
  g_autoptr(CaromScenario) scenario = melee_new(GPOINTER_TO_UINT(seed), CROWD);

  assert_alike(scenario);
}

static void test_solids_crowds_and_parts(void)
{
  g_autoptr(CaromScenario) scenario = load_scenario(
      "types:\n"
      "  wall:   {shape: {box: [16, 16]}}\n"
      "  walker: {shape: {circle: 4}}\n"
      "  knight: {shape: {box: [6, 6]}, parts: [{type: sword, at: [8, 0], orbit: 50}]}\n"
      "  sword:  {shape: {box: [8, 1]}}\n"
      "rules:\n"
      "  - {between: [[walker, knight], wall], use: solid, with: {up: [0, -1]}}\n"
      "  - {between: [walker, walker], use: crowd}\n"
      "  - {between: [sword, walker], use: damage}\n"
      "objects:\n"
      "  - {type: wall, grid: {columns: 100, rows: 40, step: [16, 40]}}\n"
      "  - {type: walker, scatter: {count: 9000, area: [0, 0, 1600, 1600], speed: 5}}\n"
      "  - {type: knight, scatter: {count: 500, area: [0, 0, 1600, 1600], speed: 5}}\n");

  assert_alike(scenario);
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_data_func("/threads/wrapped-and-swept", GUINT_TO_POINTER(1),
                       test_same_events_and_hash);
  g_test_add_data_func("/threads/bouncing-and-unswept", GUINT_TO_POINTER(10),
                       test_same_events_and_hash);
  g_test_add_func("/threads/solids-crowds-and-parts", test_solids_crowds_and_parts);
  return g_test_run();
}
