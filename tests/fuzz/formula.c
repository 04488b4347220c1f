/* The input is a formula. It goes into each kind of place that takes one, as a block of lines, and
 * is played wherever it loads. */
#include "fuzz.h"

#include <math.h>

static const char scene[] = "ticks: 3\n"
                            "types:\n"
                            "  a: {shape: {circle: 2}, health: 9, props: {p: 2, p-q: -1}}\n"
                            "  b: {shape: {circle: 2}, health: 9, tags: [t], props: {q: 0}}\n"
                            "objects:\n"
                            "- {type: a, name: n}\n"
                            "- {type: b, owner: n, velocity: [1, 0]}\n"
                            "- {type: a, parent: n, at: [3, 0]}\n"
                            "rules:\n"
                            "- {between: [a, b], use: tally, with: {counter: c}}\n";

static const char *const places[] = {
    "- between: [a, b]\n  use: damage\n  with:\n    amount:",
    "- for: any\n  use: modify\n  with:\n    counters: {c: 1}\n    every:",
    "- between: [a, b]\n  use: ignore\n  if:",
    "until:\n  when:",
};

static void check_working(const CaromWorld *world G_GNUC_UNUSED, const CaromWorking *working,
                          void *data G_GNUC_UNUSED)
{
  g_assert_true(g_utf8_validate(working->working, -1, NULL));
  g_assert_false(isnan(working->value));
  if (g_str_equal(working->key, "amount"))
    g_assert_true(working->value >= 0);
  if (g_str_equal(working->key, "every"))
    g_assert_true(working->value >= 1 && working->value == floor(working->value));
}

static uint64_t play(CaromScenario *scenario, bool watched)
{
  g_autoptr(CaromWorld) world = carom_world_new(scenario);
  g_autoptr(GError) error = NULL;

  carom_world_watch_formulas(world, 0, watched ? check_working : NULL, NULL);
  while (!carom_world_is_over(world) && carom_world_step(world, &error))
    continue;
  g_assert_false(g_error_matches(error, CAROM_ERROR, CAROM_ERROR_INTERNAL));
  return error ? g_str_hash(error->message) : carom_world_hash(world);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
  for (size_t place = 0; place < G_N_ELEMENTS(places); place++) {
    g_autoptr(GString) text = g_string_new(scene);

    g_string_append_printf(text, "%s |-\n      ", places[place]);
    for (size_t i = 0; i < size; i++) {
      g_string_append_c(text, (char)data[i]);
      g_string_append(text, data[i] == '\n' ? "      " : "");
    }
    fuzz_read(text->str, text->len, NULL);

    g_autoptr(CaromScenario) scenario = carom_scenario_parse(
        text->str, (gssize)text->len, "no-such-folder/fuzz.yaml", fuzz_registry(), NULL, NULL);

    if (scenario)
      g_assert_cmpuint(play(scenario, false), ==, play(scenario, true));
  }
  return 0;
}
