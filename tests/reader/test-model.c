/* What a sound file comes to. */
#include "reading.h"

#include "rules/scenario.h"

#include <locale.h>

#define TYPES "types: {a: {shape: {circle: 1}}, b: {shape: {circle: 1}}}\n"

static CaromRegistry *registry;

static void test_defaults(void)
{
  g_autoptr(CaromScenario) scenario = must_load(registry, TYPES);
  const CaromScenarioInfo *info = carom_scenario_info(scenario);
  const Traits *traits = &scenario->model.types.items[1].traits;

  g_assert_cmpstr(info->name, ==, "t.yaml");
  g_assert_cmpstrv(info->files, ((const char *[]){"t.yaml", NULL}));
  g_assert_cmpint(info->ticks, ==, 600);
  g_assert_cmpuint(info->seed, ==, 1);
  g_assert_true(info->sweep && !info->deaths_wait && info->edges == CAROM_EDGES_OPEN);
  g_assert_true(traits->health == 1 && traits->max_health == 1 && traits->scale == 1);
  g_assert_null(carom_scenario_warnings(scenario)[0]);
}

static void test_world(void)
{
  g_autoptr(CaromScenario) scenario =
      must_load(registry, TYPES "world: {size: [3, 4], edges: remove, sweep: no, rate: 30, "
                                "deaths: end-of-tick, seed: 18446744073709551615}");
  const CaromScenarioInfo *info = carom_scenario_info(scenario);

  g_assert_cmpuint(info->seed, ==, UINT64_MAX);
  g_assert_true(info->size.x == 3 && info->size.y == 4 && info->rate == 30);
  g_assert_true(!info->sweep && info->deaths_wait && info->edges == CAROM_EDGES_REMOVE);
}

static void test_colors(void)
{
  static const struct {
    const char *text;
    CaromColor color;
  } colors[] = {{"#8cf", 0xff88ccff},      {"#8CF4", 0x4488ccff},  {"#010203", 0xff010203},
                {"#01020304", 0x04010203}, {"Orange", 0xffffa500}, {"#0000", 1}};

  for (size_t i = 0; i < G_N_ELEMENTS(colors); i++) {
    g_autofree char *text =
        g_strdup_printf("types: {a: {shape: {circle: 1}, color: '%s'}}", colors[i].text);
    g_autoptr(CaromScenario) scenario = must_load(registry, text);

    g_assert_cmphex(carom_scenario_type(scenario, 1)->color, ==, colors[i].color);
  }
}

static void test_plain_objects_are_small(void)
{
  g_autoptr(CaromScenario) scenario = must_load(
      registry, "objects: [{type: b, at: [1, 2], velocity: [3, 4]}, {type: a, angle: 5}]\n" TYPES);
  const Placement *objects = scenario->model.objects.items;

  g_assert_true(objects[0].type == 2 && objects[0].at.y == 2 && objects[0].velocity.x == 3);
  g_assert_null(objects[0].more);
  g_assert_cmphex(objects[1].more->overrides.given, ==, TRAIT_ANGLE);
}

#define SCATTER(type, count) "{type: " type ", scatter: {count: " count "}}, "

static uint64_t stream_at(const char *entries, size_t index)
{
  g_autofree char *text = g_strdup_printf(TYPES "world: {size: [9, 9]}\nobjects: [%s]", entries);
  g_autoptr(CaromScenario) scenario = must_load(registry, text);

  return scenario->model.objects.items[index].more->scatter->stream;
}

static void test_scatter_streams(void)
{
  uint64_t alone = stream_at(SCATTER("a", "5"), 0);

  g_assert_cmpuint(
      stream_at("{type: a}, " SCATTER("b", "5") SCATTER("a", "6") SCATTER("a", "5"), 3), ==, alone);
  g_assert_cmpuint(stream_at(SCATTER("a", "5") SCATTER("a", "5"), 0), ==, alone);
  g_assert_cmpuint(stream_at(SCATTER("a", "5") SCATTER("a", "5"), 1), !=, alone);
  g_assert_cmpuint(stream_at(SCATTER("b", "5"), 0), !=, alone);
}

static void test_conditions(void)
{
  g_autoptr(CaromScenario) scenario = must_load(
      registry, TYPES "rules: [{between: [a, [a, b]], use: tally, chance: 0.25, if: [{team: other, "
                      "owner: true}, {health: {max: 2}, of: second}, {counter: score, is: 3}]}]");
  const Rule *rule = &scenario->rule_set.rules.items[0];

  g_assert_cmpstr(rule->info.second, ==, "[a, b]");
  g_assert_cmpfloat(rule->info.chance, ==, 0.25);
  g_assert_cmpstr(rule->info.condition, ==,
                  "they are not teammates and one owns the other and the second's health is at "
                  "most 2 and the counter score is 3");
  g_assert_cmpuint(rule->condition_count, ==, 4);
  g_assert_true(rule->conditions[0].negated && !rule->conditions[1].negated);
  g_assert_true(rule->conditions[2].of_second && rule->conditions[2].range.min == -INFINITY);
}

static void test_repeats(void)
{
  g_autoptr(CaromScenario) scenario =
      must_load(registry, TYPES "script: [{tick: 5, every: 10, times: 3, press: x}, "
                                "{tick: 1, every: 9e15, times: 9e15, release: x}]");

  g_assert_cmpint(scenario->model.script.items[0].last, ==, 25);
  g_assert_cmpint(scenario->model.script.items[1].last, ==, INT64_MAX);
}

static void test_decimal_commas(void)
{
  g_autofree char *folder = g_dir_make_tmp("carom-locale-XXXXXX", NULL);
  g_autofree char *german = g_build_filename(folder, "de_DE", NULL);
  const char *make[] = {"localedef", "-i", "de_DE", "-f", "ISO-8859-1", german, NULL};
  const char *tidy[] = {"rm", "-r", folder, NULL};

  g_spawn_sync(NULL, (char **)make, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL, NULL, NULL);
  g_setenv("LOCPATH", folder, TRUE);

  bool found = setlocale(LC_NUMERIC, "de_DE") != NULL;

  g_spawn_sync(NULL, (char **)tidy, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL, NULL, NULL);
  if (!found) {
    g_test_skip("localedef cannot make de_DE here");
    return;
  }

  g_autoptr(CaromScenario) scenario =
      must_load(registry, TYPES "world: {size: [1.5, 2.5e0]}\n"
                                "rules: [{for: a, use: tally, if: {health: 0.5}}]");

  g_assert_cmpstr(localeconv()->decimal_point, ==, ",");
  g_assert_cmpfloat(carom_scenario_info(scenario)->size.x, ==, 1.5);
  g_assert_cmpfloat(carom_scenario_info(scenario)->size.y, ==, 2.5);
  g_assert_cmpstr(carom_scenario_rule(scenario, 1)->condition, ==, "the subject's health is 0.5");
  g_assert_nonnull(setlocale(LC_NUMERIC, "C"));
}

int main(int argc, char **argv)
{
  g_autoptr(CaromRegistry) plugins = carom_registry_new();

  g_test_init(&argc, &argv, NULL);
  registry = plugins;
  g_test_add_func("/model/defaults", test_defaults);
  g_test_add_func("/model/world", test_world);
  g_test_add_func("/model/colors", test_colors);
  g_test_add_func("/model/plain-objects-are-small", test_plain_objects_are_small);
  g_test_add_func("/model/scatter-streams", test_scatter_streams);
  g_test_add_func("/model/conditions", test_conditions);
  g_test_add_func("/model/repeats", test_repeats);
  g_test_add_func("/model/decimal-commas", test_decimal_commas);
  return g_test_run();
}
