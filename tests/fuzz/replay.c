/* Stands in for libFuzzer: runs a target on each file of the folders that it is given. */
#include "fuzz.h"

static void replay(const void *path)
{
  g_autofree char *text = NULL;
  gsize size = 0;

  g_assert_true(g_file_get_contents(path, &text, &size, NULL));

  /* With no NUL after it, as libFuzzer gives it, so that a sanitizer sees any read past the end. */
  g_autofree uint8_t *data = g_memdup2(text, MAX(size, 1));

  LLVMFuzzerTestOneInput(data, size);
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  for (int i = 1; i < argc; i++) {
    g_autoptr(GDir) folder = g_dir_open(argv[i], 0, NULL);

    g_assert_nonnull(folder);
    for (const char *name; (name = g_dir_read_name(folder));) {
      g_autofree char *test = g_strdup_printf("/%d/%s", i, name);

      g_test_add_data_func_full(test, g_build_filename(argv[i], name, NULL), replay, g_free);
    }
  }
  return g_test_run();
}
