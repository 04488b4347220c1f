/* Each cliff, at a small size, in counted work. */
#include "cliff.h"

static void test_cliff(const void *data)
{
  const Cliff *cliff = data;
  double plain = (double)cliff_play(cliff, cliff->test_size, false).work;
  double hard = (double)cliff_play(cliff, cliff->test_size, true).work;

  g_test_message("%s: %.0f / %.0f = %.2f", cliff->what, hard, plain, hard / plain);
  g_assert_cmpfloat(plain, >, 0);
  g_assert_cmpfloat(hard / plain, <=, cliff->most);
}

int main(int argc, char **argv)
{
  const Cliff *cliff;

  g_test_init(&argc, &argv, NULL);
  for (size_t i = 0; (cliff = cliff_at(i)); i++) {
    g_autofree char *path = g_strconcat("/cliffs/", cliff->name, NULL);

    g_test_add_data_func(path, cliff, test_cliff);
  }
  return g_test_run();
}
