/* Work grows in step with what happens. These count it, and use no clock. */
#include "stage.h"

/* The work of ten ticks, once a scene has had three to settle in. */
G_GNUC_PRINTF(2, 3) static uint64_t work_of(CaromWork kind, const char *format, ...)
{
  va_list arguments;

  va_start(arguments, format);

  g_autofree char *yaml = g_strdup_vprintf(format, arguments);
  g_autoptr(Stage) stage = stage_new(yaml, NULL);

  va_end(arguments);
  stage_play(stage, 3);

  uint64_t before = carom_world_work(stage->world, kind);

  stage_play(stage, 10);
  return carom_world_work(stage->world, kind) - before;
}

#define GAS                                                                                        \
  "rules: [{between: [dot, dot], use: %s}]\n"                                                      \
  "objects: [{type: dot, scatter: {count: %d, area: [0, 0, %d, 100], speed: 0.5}}]"

static void test_a_gas_grows_in_step(void)
{
  uint64_t small = work_of(CAROM_WORK_PAIRS_TESTED, GAS, "tally", 300, 100);

  g_assert_cmpuint(small, >, 0);
  g_assert_cmpuint(work_of(CAROM_WORK_PAIRS_TESTED, GAS, "tally", 3000, 1000), <, 12 * small);
  g_assert_cmpuint(work_of(CAROM_WORK_BOXES_SORTED, GAS, "tally", 3000, 1000), ==, 30000);
}

static void test_only_a_deflection_needs_an_index(void)
{
  g_assert_cmpuint(work_of(CAROM_WORK_INDEX_REBUILDS, GAS, "tally", 300, 100), ==, 0);
  g_assert_cmpuint(work_of(CAROM_WORK_CELLS_VISITED, GAS, "tally", 300, 100), ==, 0);
  g_assert_cmpuint(work_of(CAROM_WORK_INDEX_REBUILDS, GAS, "bounce", 300, 100), ==, 10);
  g_assert_cmpuint(work_of(CAROM_WORK_BOXES_INDEXED, GAS, "bounce", 300, 100), <, 2 * 3000);
  g_assert_cmpuint(work_of(CAROM_WORK_CELLS_VISITED, GAS, "bounce", 300, 100), >, 0);
}

static void test_the_unpaired_cost_nothing(void)
{
  for (CaromWork kind = 0; kind <= CAROM_WORK_CELLS_VISITED + 1; kind++)
    g_assert_cmpuint(work_of(kind,
                             "rules: [{between: [dot, wall], use: tally}]\n"
                             "objects: [{type: ball, scatter: {count: 500, area: [0, 0, 9, 9]}}]"),
                     ==, 0);
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/work/a-gas-grows-in-step", test_a_gas_grows_in_step);
  g_test_add_func("/work/only-a-deflection-needs-an-index", test_only_a_deflection_needs_an_index);
  g_test_add_func("/work/the-unpaired-cost-nothing", test_the_unpaired_cost_nothing);
  return g_test_run();
}
