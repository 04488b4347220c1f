/* Times scenes with constants, and with formulas that come to the same numbers. The two worlds take
 * turns, so that a machine's changing load falls on both. See docs/formulas.md. */
#include "../bench/workload.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { WARM_TICKS = 20, TURN_TICKS = 5, TURNS = 40 };

#define FIVE_TERMS "power * (1 + owner.might) - other.armour / scale"
#define FOR_EACH "rules=[{for: t0, use: modify, with: {add: {might: 0}}}]"

typedef struct {
  const char *name;
  Scene scene;
  const char *setting; /* for both worlds */
  const char *path, *constant, *formula;
} Trial;

static CaromWorld *start(const GString *yaml, const Trial *trial, const char *value)
{
  g_autoptr(CaromRegistry) registry = carom_registry_new();
  g_autofree char *last = g_strdup_printf("%s=%s", trial->path, value);
  const char *settings[] = {"types.t0.props={power: 2, might: 0, armour: 0}", trial->setting, last,
                            NULL};
  g_autoptr(GError) error = NULL;
  g_autoptr(CaromScenario) scenario =
      carom_scenario_parse(yaml->str, -1, NULL, registry, settings, &error);

  g_assert_no_error(error);

  CaromWorld *world = carom_world_new(scenario);

  carom_world_set_threads(world, 1);
  carom_world_set_ticks(world, WARM_TICKS + TURNS * TURN_TICKS);
  return world;
}

static double milliseconds_for(CaromWorld *world, int ticks)
{
  clock_t before = clock();

  while (ticks-- > 0)
    g_assert_true(carom_world_step(world, NULL));
  return 1000.0 * (double)(clock() - before) / CLOCKS_PER_SEC;
}

static void compare(const Trial *trial, unsigned count)
{
  g_autoptr(GString) yaml =
      workload_yaml((Workload){trial->scene, count, .sweep = true, .wrap = true});
  g_autoptr(CaromWorld) plain = start(yaml, trial, trial->constant);
  g_autoptr(CaromWorld) computed = start(yaml, trial, trial->formula);
  double in_plain = 0, in_computed = 0;

  milliseconds_for(plain, WARM_TICKS);
  milliseconds_for(computed, WARM_TICKS);
  for (int turn = 0; turn < TURNS; turn++) {
    in_plain += milliseconds_for(plain, TURN_TICKS) / (TURNS * TURN_TICKS);
    in_computed += milliseconds_for(computed, TURN_TICKS) / (TURNS * TURN_TICKS);
  }
  g_assert_cmpuint(carom_world_hash(plain), ==, carom_world_hash(computed));
  printf("%-8s %8u %12.3f %11.3f %6.2f\n", trial->name, count, in_plain, in_computed,
         in_computed / in_plain);
}

int main(void)
{
  static const Trial trials[] = {
      {"battle", BATTLE, "types.ship.props={armour: 1}", "rules.2.with.amount", "1", FIVE_TERMS},
      {"ticking", GAS, FOR_EACH, "rules.1.with.add.might", "2", FIVE_TERMS},
      {"mean", GAS, FOR_EACH, "rules.1.with.add.might", "2", "mean(t0, power)"},
  };

  puts("scene     objects  constant ms  formula ms  ratio");
  for (size_t i = 0; i < G_N_ELEMENTS(trials); i++) {
    compare(&trials[i], 10000);
    compare(&trials[i], 100000);
  }
  return EXIT_SUCCESS;
}
