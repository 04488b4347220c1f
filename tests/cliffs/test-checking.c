/* The cliffs of `carom check`, at a small size, in the steps that the reader counts. */
#include "cliff.h"
#include "scenario/load.h"

static double steps_of(const Cliff *cliff, bool hard)
{
  g_autoptr(GString) yaml = g_string_new(NULL);
  g_autoptr(CaromRegistry) registry = carom_registry_new();
  uint64_t steps = 0;

  cliff->write(yaml, cliff->test_size, hard);
  cliff_expect_no_errors(scenario_inspect(yaml->str, -1, cliff->name, registry, NULL, &steps));
  return (double)steps;
}

static void test_cliff(const void *cliff)
{
  cliff_expect_ratio(cliff, steps_of(cliff, false), steps_of(cliff, true));
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  cliff_add_tests(true, test_cliff);
  return g_test_run();
}
