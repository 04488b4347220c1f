/* A plugin never gets a block that is smaller than it asked for. */
#include <carom/carom.h>

typedef struct {
  uint32_t sizes[2]; /* asked for in turn, under one key */
  const char *complaint;
} Case;

static void ask_twice(CaromCall *call)
{
  const Case *asked = call->user_data;

  carom_block(call, 0, 1, asked->sizes[0]);
  g_assert_cmpint(carom_block(call, 0, 1, asked->sizes[1]) == NULL, ==, asked->complaint != NULL);
}

static void test_sizes(const void *data)
{
  static const CaromPlugin hoarder = {CAROM_PLUGIN_HEAD, .name = "hoarder",
                                      .help = "Asks for blocks", .forms = CAROM_FOR,
                                      .pulse = ask_twice};
  const Case *asked = data;
  g_autoptr(CaromRegistry) registry = carom_registry_new();
  g_autoptr(GError) error = NULL;

  g_assert_true(carom_registry_add(registry, &hoarder, (void *)asked, NULL));

  g_autoptr(CaromWorld) world = carom_world_parse(
      "{types: {a: {shape: {circle: 1}}}, rules: [{for: a, use: hoarder}]}", registry, NULL);

  g_assert_cmpint(carom_world_step(world, &error), ==, !asked->complaint);
  if (asked->complaint)
    g_assert_true(g_str_has_suffix(error->message, asked->complaint));
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_data_func("/blocks/at-the-limit", &(Case){{16 << 20, 8}}, test_sizes);
  g_test_add_data_func("/blocks/past-the-limit", &(Case){{0, (16 << 20) + 1}, "at most 16 MiB"},
                       test_sizes);
  g_test_add_data_func("/blocks/larger-than-at-first", &(Case){{8, 9}, "a smaller size"},
                       test_sizes);
  return g_test_run();
}
