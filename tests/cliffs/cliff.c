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

void cliff_add_tests(bool checking, GTestDataFunc test)
{
  const Cliff *cliff;

  for (size_t i = 0; (cliff = cliff_at(i)); i++) {
    g_autofree char *path = g_strconcat("/cliffs/", cliff->name, NULL);

    if (cliff->checking == checking && cliff->test_size > 0)
      g_test_add_data_func(path, cliff, test);
  }
}

void cliff_expect_ratio(const Cliff *cliff, double plain, double hard)
{
  g_test_message("%s: %.0f / %.0f = %.2f", cliff->what, hard, plain, hard / plain);
  g_assert_cmpfloat(plain, >, 0);
  g_assert_cmpfloat(hard / plain, <=, cliff->most);
}

void cliff_expect_no_errors(GPtrArray *problems)
{
  for (guint i = 0; i < problems->len; i++) {
    const CaromProblem *problem = problems->pdata[i];

    g_assert_cmpstr(problem->is_error ? problem->text : "", ==, "");
  }
  g_ptr_array_unref(problems);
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

CliffCost cliff_play_text(const Cliff *cliff, const GString *yaml)
{
  g_autoptr(CaromRegistry) registry = carom_registry_new();
  g_autoptr(GError) error = NULL;
  double start = seconds_used();

  if (cliff->checking) {
    cliff_expect_no_errors(carom_scenario_inspect(yaml->str, -1, cliff->name, registry, NULL));
    return (CliffCost){seconds_used() - start};
  }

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
  while (carom_world_step(world, &error)) {
    carom_checks_update(checks);
    if (cliff->after_tick)
      cliff->after_tick(world);
  }
  g_assert_no_error(error);

  /* A scene's expectations show that it does what it was written to. */
  g_assert_cmpuint(carom_checks_finish(checks, FALSE), ==, 0);
  return (CliffCost){seconds_used() - start, work_done(world, cliff->counted)};
}

CliffCost cliff_play(const Cliff *cliff, unsigned size, bool hard)
{
  g_autoptr(GString) yaml = g_string_new(NULL);

  cliff->write(yaml, size, hard);
  return cliff_play_text(cliff, yaml);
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
