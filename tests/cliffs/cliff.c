#include "cliff.h"

#include <math.h>
#include <time.h>

const Cliff *cliff_at(size_t place)
{
  const Cliff *const tables[] = {rule_cliffs, space_cliffs, feature_cliffs};

  for (size_t i = 0; i < G_N_ELEMENTS(tables); i++)
    for (const Cliff *cliff = tables[i]; cliff->name; cliff++)
      if (place-- == 0)
        return cliff;
  return NULL;
}

static double seconds_used(void)
{
  return (double)clock() / CLOCKS_PER_SEC;
}

static uint64_t work_done(const CaromWorld *world, uint32_t counted)
{
  uint64_t work = 0;

  for (unsigned kind = 0; kind < 32; kind++)
    if (counted == 0 || counted >> kind & 1)
      work += carom_world_work(world, kind);
  return work;
}

CliffCost cliff_play(const Cliff *cliff, unsigned size, bool hard)
{
  g_autoptr(GString) yaml = g_string_new(NULL);
  g_autoptr(CaromRegistry) registry = carom_registry_new();
  g_autoptr(GError) error = NULL;

  cliff->write(yaml, size, hard);

  double start = seconds_used();
  g_autoptr(CaromScenario) scenario =
      carom_scenario_parse(yaml->str, (gssize)yaml->len, cliff->name, registry, NULL, &error);

  g_assert_no_error(error);

  g_autoptr(CaromWorld) world = carom_world_new(scenario);
  g_autoptr(CaromChecks) checks = carom_checks_new(world);

  carom_world_set_threads(world, 1);
  carom_world_start(world, &error);
  g_assert_no_error(error);
  if (!cliff->loading)
    start = seconds_used();
  while (carom_world_step(world, &error))
    carom_checks_update(checks);
  g_assert_no_error(error);

  /* A scene's expectations show that it does what it was written to. */
  g_assert_cmpuint(carom_checks_finish(checks, FALSE), ==, 0);
  return (CliffCost){seconds_used() - start, work_done(world, cliff->counted)};
}

unsigned gas_side(unsigned count)
{
  return (unsigned)sqrt(count * 10 * G_PI);
}

void write_gas(GString *yaml, const char *type, unsigned count, unsigned side)
{
  g_string_append_printf(yaml,
                         "- {type: %s, scatter: {count: %u, area: [0, 0, %u, %u], speed: 0.3}}\n",
                         type, count, side, side);
}
