/* Measures, as an embedder reads them. */
#include <carom/carom.h>
#include <carom/measure.h>
#include <math.h>

/* A dart of the red team kills a bat in each of ticks 1 and 2. */
#define HUNT                                                                                       \
  "types:\n"                                                                                       \
  "  bat: {shape: {circle: 1}, props: {size: 3}}\n"                                                \
  "  dart: {shape: {circle: 1}, velocity: [10, 0], team: red}\n"                                   \
  "  tick: {shape: {circle: 1}}\n"                                                                 \
  "objects:\n"                                                                                     \
  "- {type: bat, at: [5, 0], grid: {columns: 2, step: [10, 0]}}\n"                                 \
  "- {type: dart, name: shot}\n"                                                                   \
  "rules:\n"                                                                                       \
  "- {between: [dart, bat], use: damage}\n"                                                        \
  "- {for: bat, use: tally, with: {counter: kills, by: team}}\n"                                   \
  "- {for: dart, use: modify, with: {counters: {bat: 'random()', tick: 2}}}\n"

static CaromWorld *world_of(const char *text)
{
  g_autoptr(CaromRegistry) registry = carom_registry_new();
  g_autoptr(GError) error = NULL;
  CaromWorld *world = carom_world_parse(text, registry, &error);

  g_assert_no_error(error);
  return world;
}

static void assert_names(const CaromWorld *world, const char *expected)
{
  g_autoptr(GString) names = g_string_new(NULL);
  const char *name;

  for (size_t i = 0; (name = carom_world_measure_name(world, i)); i++)
    g_string_append_printf(names, "%s%s", i ? " " : "", name);
  g_assert_cmpstr(names->str, ==, expected);
}

static void test_listed(void)
{
  g_autoptr(CaromWorld) world =
      world_of(HUNT "measure:\n  size: sum(bat, size)\n  gone: null\n  x: shot.x\n"
                    "  red: counter.kills.red\n");
  const CaromMeasureInfo *info = carom_scenario_measure(carom_world_scenario(world), 1);
  double values[3] = {0, 0, -1};

  assert_names(world, "size x red");
  g_assert_cmpstr(info->formula, ==, "shot.x");
  g_assert_cmpuint(info->place.line, ==, 15);
  g_assert_null(carom_scenario_measure(carom_world_scenario(world), 3));
  g_assert_cmpfloat(carom_world_measure_value(world, "size"), ==, 6);
  g_assert_cmpfloat(carom_world_measure_value(world, "red"), ==, 0);

  carom_world_step(world, NULL);
  g_assert_cmpuint(carom_world_read_measures(world, values, 2), ==, 3);
  g_assert_cmpmem(values, sizeof values, ((double[]){3, 10, -1}), sizeof values);
  g_assert_cmpfloat(carom_world_measure_value(world, "red"), ==, 1);
  g_assert_true(isnan(carom_world_measure_value(world, "gone")));
  g_assert_true(isnan(carom_world_measure_value(world, NULL)));
}

static void test_defaults(void)
{
  g_autoptr(CaromWorld) world = world_of(HUNT);

  g_assert_null(carom_scenario_measure(carom_world_scenario(world), 0));
  assert_names(world, "bat dart count(tick) kills counter.bat counter.tick");
  carom_world_step(world, NULL);
  assert_names(world, "bat dart count(tick) kills counter.bat counter.tick kills.red");
  g_assert_cmpfloat(carom_world_measure_value(world, "bat"), ==, 1);
  g_assert_cmpfloat(carom_world_measure_value(world, "counter.tick"), ==, 2);
  g_assert_cmpfloat(carom_world_measure_value(world, "kills.red"), ==, 1);
}

static void test_no_result_changes(void)
{
  g_autoptr(CaromWorld) plain = world_of(HUNT);
  g_autoptr(CaromWorld) measured =
      world_of(HUNT "measure: {luck: 'sum(any, random() * speed)', red: counter.kills.red,\n"
                    "          ratio: count(bat) / count(bat), steep: 1 / count(bat)}\n");
  double values[4];

  for (int tick = 1; tick <= 4; tick++) {
    g_assert_true(carom_world_step(plain, NULL));
    g_assert_true(carom_world_step(measured, NULL));
    carom_world_read_measures(measured, values, 4);
    g_assert_cmpuint(carom_world_hash(measured), ==, carom_world_hash(plain));
  }
  g_assert_cmpfloat(values[0], ==, carom_world_measure_value(measured, "luck"));
  g_assert_true(isnan(values[2]));
  g_assert_true(isinf(values[3]));
}

static void test_changes_within_a_tick(void)
{
  g_autoptr(CaromWorld) world = world_of(HUNT "measure: {size: 'sum(bat, size)'}");
  g_autoptr(CaromSnapshot) start = carom_world_snapshot(world);

  g_assert_cmpfloat(carom_world_measure_value(world, "size"), ==, 6);
  carom_world_set_prop(world, 1, "size", 10);
  g_assert_cmpfloat(carom_world_measure_value(world, "size"), ==, 13);
  carom_world_restore(world, start);
  g_assert_cmpfloat(carom_world_measure_value(world, "size"), ==, 6);
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/measures/listed", test_listed);
  g_test_add_func("/measures/defaults", test_defaults);
  g_test_add_func("/measures/no-result-changes", test_no_result_changes);
  g_test_add_func("/measures/changes-within-a-tick", test_changes_within_a_tick);
  return g_test_run();
}
