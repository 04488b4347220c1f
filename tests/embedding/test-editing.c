/* Leading from a world back to the text of its scenario. */
#include "stage.h"

#include <string.h>

static void test_expanding_lays_in_aliases_and_settings(void)
{
  static const char text[] = "# A comment\n"
                             "set: [ticks=5]\n"
                             "rules: []\n"
                             "types:\n"
                             "  a: &a {shape: {circle: 1}}\n"
                             "  b: {<<: *a, color: '#f00'}\n"
                             "objects:\n"
                             "  - type: a\n"
                             "  - type: b\n";
  g_autofree char *yaml =
      carom_scenario_expand(text, -1, NULL, (const char *[]){"objects.1=null", NULL}, NULL);
  g_assert_cmpstr(yaml, ==,
                  "types:\n"
                  "  a: {shape: {circle: 1}}\n"
                  "  b: {color: \"#f00\", shape: {circle: 1}}\n"
                  "objects:\n"
                  "  - {type: b}\n"
                  "ticks: 5\n");

  g_autoptr(GError) error = NULL;
  g_assert_null(carom_scenario_expand("types: {}\nrules: [", -1, "a.yaml", NULL, &error));
  assert_mentions(error->message, "a.yaml:");
  g_assert_null(carom_scenario_expand(NULL, 0, "no such file", NULL, NULL));
}

static void test_each_object_leads_to_its_entry(void)
{
  g_autoptr(Stage) stage =
      stage_new("  cart: {shape: {circle: 1}, parts: [dot]}\n"
                "objects:\n"
                "  - {type: cart}\n"
                "  - {type: ball, grid: {columns: 2, step: [1, 0]}}\n"
                "  - {type: wall, scatter: {count: 0, area: [0, 0, 1, 1]}}\n"
                "  - map: {cell: 1, rows: ['w.w'],\n"
                "          legend: {w: {type: wall, scatter: {count: 2, area: [0, 0, 1, 1]}}}}\n"
                "  - {type: mist}\n",
                NULL);
  const CaromScenario *scenario = carom_world_scenario(stage->world);
  CaromObject object;
  for (CaromId id = 1; carom_world_object(stage->world, id, &object); id++)
    stage_say(stage, "%s %d", carom_scenario_type(scenario, object.type)->name,
              N(carom_scenario_find_entry(scenario, id)));
  assert_said(stage, "cart 1; ball 2; ball 2; wall 4; wall 4; wall 4; wall 4; mist 5; dot 0");
  g_assert_cmpuint(carom_scenario_find_entry(scenario, 0), ==, 0);
}

static void test_a_rules_parameters_can_be_read(void)
{
  g_autoptr(Stage) stage =
      stage_load("rules: [{for: ball, use: route, with: {points: [[1, 2], [3, 4]]}}]", NULL);
  const CaromScenario *scenario = carom_world_scenario(stage->world);
  const CaromParam *param = carom_scenario_rule(scenario, 1)->plugin->params;
  while (!g_str_equal(param->name, "points"))
    param++;
  const char *params = carom_scenario_rule_params(scenario, 1);
  const CaromList *points = (const void *)(params + param->offset);
  g_assert_cmpmem(points->items, points->count * sizeof(CaromVec), ((double[]){1, 2, 3, 4}),
                  4 * sizeof(double));
  g_assert_null(carom_scenario_rule_params(scenario, 2));
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/editing/expanding", test_expanding_lays_in_aliases_and_settings);
  g_test_add_func("/editing/entries", test_each_object_leads_to_its_entry);
  g_test_add_func("/editing/parameters", test_a_rules_parameters_can_be_read);
  return g_test_run();
}
