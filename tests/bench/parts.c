/* What parts and swept turns cost. */
#include "measure.h"
#include "motion.h"

enum { BODIES = 10000, FAMILY = 4, SPINNERS = 100000 };

static void compare(const char *what, const GString *first, const GString *second)
{
  g_autoptr(CaromScenario) one = measure_load(first);
  g_autoptr(CaromScenario) other = measure_load(second);
  Timing a = {0}, b = {0};

  for (unsigned round = 0; round < ROUNDS; round++) {
    Timing next_a = measure_run(one, 1), next_b = measure_run(other, 1);

    a = round == 0 || next_a.cpu_seconds < a.cpu_seconds ? next_a : a;
    b = round == 0 || next_b.cpu_seconds < b.cpu_seconds ? next_b : b;
  }

  g_autofree char *note = g_strdup_printf(
      "times the time; %" G_GUINT64_FORMAT " and %" G_GUINT64_FORMAT " begins", a.begins, b.begins);

  measure_report(what, a.cpu_seconds, b.cpu_seconds, a.cpu_seconds / b.cpu_seconds, note);
}

/* A quarter of a gas's circles, each ringed by three more, so that they cover as much as it does.
 */
static GString *families_yaml(Workload gas, int spin)
{
  g_autoptr(GArray) circles = workload_circles(gas);
  GString *yaml = g_string_new(NULL);

  g_string_printf(yaml,
                  "ticks: %d\n"
                  "types:\n"
                  "  limb: {shape: {circle: 1}}\n"
                  "  body:\n"
                  "    shape: {circle: 1}\n"
                  "    spin: %d\n"
                  "    parts: [{type: limb, at: [2, 0]}, {type: limb, at: [-1, 1.73]},\n"
                  "            {type: limb, at: [-1, -1.73]}]\n"
                  "rules: [{between: [any, any], use: tally}]\n"
                  "objects:\n",
                  TICKS, spin);
  for (unsigned i = 0; i < circles->len / FAMILY; i++) {
    g_string_append_printf(yaml, "  - {type: body, angle: %u", i * 37 % 360);
    workload_write_point(yaml, "at", g_array_index(circles, Circle, i).at);
    workload_write_point(yaml, "velocity", g_array_index(circles, Circle, i).velocity);
    g_string_append(yaml, "}\n");
  }
  return yaml;
}

void bench_parts(void)
{
  const Workload gas = {GAS, BODIES * FAMILY, true};
  g_autoptr(GString) loose = workload_yaml(gas);
  g_autoptr(GString) drifting = families_yaml(gas, 0);
  g_autoptr(GString) spinning = families_yaml(gas, 5);

  compare("10000 families of 4, against 40000 free", drifting, loose);
  compare("the same families spinning, against free", spinning, loose);
}

void bench_turns(void)
{
  g_autoptr(GString) unswept = workload_yaml((Workload){SHAPES, SPINNERS, true});
  g_autoptr(GString) swept = g_string_new(unswept->str);

  if (!g_string_replace(swept, "world: {", "world: {sweep-turns: true, ", 1))
    measure_fail("the scene has no world");
  compare("shapes with swept turns, against without", swept, unswept);
}
