/* The cliffs of running, at a small size, in the work that a world counts. */
#include "cliff.h"

static double work_of(const Cliff *cliff, bool hard)
{
  return (double)cliff_play(cliff, cliff->test_size, hard).work;
}

static void test_cliff(const void *cliff)
{
  cliff_expect_ratio(cliff, work_of(cliff, false), work_of(cliff, true));
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  cliff_add_tests(false, test_cliff);
  return g_test_run();
}
