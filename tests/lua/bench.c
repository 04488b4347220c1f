/* Times the benchmarks' battle with the bundled plugins, and with their ports to Lua. The two
 * worlds take turns, so that a machine's changing load falls on both. See docs/lua.md. */
#include "../bench/workload.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { WARM_TICKS = 20, TURN_TICKS = 10, TURNS = 20 };

/* The worst case: a hook for every object on every tick. */
static const char *const ticking[] = {
    "rules=[{for: any, use: immunity, with: {cycle: [1, 99]}}]",
    NULL,
};

static CaromWorld *start(const GString *yaml, const char *const *settings, const char *folder)
{
  g_autoptr(CaromRegistry) registry = carom_registry_new();
  g_autoptr(GError) error = NULL;

  carom_registry_add_path(registry, folder);

  g_autoptr(CaromScenario) scenario =
      carom_scenario_parse(yaml->str, -1, NULL, registry, settings, &error);

  g_assert_no_error(error);

  CaromWorld *world = carom_world_new(scenario);

  carom_world_set_threads(world, 1);
  carom_world_set_ticks(world, WARM_TICKS + TURNS * TURN_TICKS);
  g_assert_true(carom_world_start(world, NULL));
  return world;
}

static double milliseconds_for(CaromWorld *world, int ticks)
{
  clock_t before = clock();

  while (ticks-- > 0)
    g_assert_true(carom_world_step(world, NULL));
  return 1000.0 * (double)(clock() - before) / CLOCKS_PER_SEC;
}

static void compare(const char *name, Workload workload, const char *const *settings)
{
  g_autoptr(GString) yaml = workload_yaml(workload);
  g_autoptr(CaromWorld) c = start(yaml, settings, "");
  g_autoptr(CaromWorld) lua = start(yaml, settings, PORTS);
  double in_c = 0, in_lua = 0;

  milliseconds_for(c, WARM_TICKS);
  milliseconds_for(lua, WARM_TICKS);
  for (int turn = 0; turn < TURNS; turn++) {
    in_c += milliseconds_for(c, TURN_TICKS) / (TURNS * TURN_TICKS);
    in_lua += milliseconds_for(lua, TURN_TICKS) / (TURNS * TURN_TICKS);
  }
  g_assert_cmpfloat(carom_world_counter(c, "score"), ==, carom_world_counter(lua, "score"));
  printf("%-8s %8u %8.2f %8.2f %6.1f\n", name, workload.count, in_c, in_lua, in_lua / in_c);
}

int main(void)
{
  puts("scene     objects     C ms   Lua ms  ratio");
  compare("battle", (Workload){BATTLE, 10000, .sweep = true, .wrap = true}, NULL);
  compare("battle", (Workload){BATTLE, 100000, .sweep = true, .wrap = true}, NULL);
  compare("ticking", (Workload){GAS, 10000, .sweep = true, .wrap = true}, ticking);
  return EXIT_SUCCESS;
}
