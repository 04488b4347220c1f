/* What a registry takes for a descriptor, and what it says of the rest. */
#include <carom/carom.h>
#include <math.h>

typedef struct {
  double first, second;
} Params;

/* A sound descriptor for a test to spoil, with room to grow as a later release's might. */
typedef struct {
  CaromPlugin plugin;
  uint64_t later[2];
  CaromParam params[2];
} Draft;

static void do_nothing(CaromCall *call G_GNUC_UNUSED)
{
}

static void draft_init(Draft *draft)
{
  *draft = (Draft){
      .plugin = {CAROM_PLUGIN_HEAD, .name = "my_plugin", .params = draft->params, .param_count = 2,
                 .params_size = sizeof(Params), .forms = CAROM_FOR, .death = do_nothing},
      .params = {CAROM_NUMBER(Params, first, "1", ">0..infinite", "One"),
                 CAROM_NUMBER(Params, second, NULL, NULL, NULL)},
  };
}

static const CaromPlugin *accept(CaromRegistry *registry, const CaromPlugin *plugin)
{
  g_autoptr(GError) error = NULL;

  carom_registry_add(registry, plugin, NULL, &error);
  g_assert_no_error(error);
  return carom_registry_find(registry, "my-plugin", NULL)->descriptor;
}

static void assert_rejected(const CaromPlugin *plugin, const char *reason)
{
  g_autoptr(CaromRegistry) registry = carom_registry_new();
  g_autoptr(GError) error = NULL;

  g_assert_false(carom_registry_add(registry, plugin, NULL, &error));
  g_assert_error(error, CAROM_ERROR, CAROM_ERROR_PLUGIN);
  if (!strstr(error->message, reason))
    g_assert_cmpstr(error->message, ==, reason);
  g_assert_null(carom_registry_find(registry, "my-plugin", NULL));
}

#define SPOIL(change, reason)                                                                      \
  G_STMT_START                                                                                     \
  {                                                                                                \
    Draft draft;                                                                                   \
    draft_init(&draft);                                                                            \
    draft.change;                                                                                  \
    assert_rejected(&draft.plugin, reason);                                                        \
  }                                                                                                \
  G_STMT_END

static void test_bad_descriptors(void)
{
  SPOIL(plugin.abi = 0, "CAROM_PLUGIN_HEAD");
  SPOIL(plugin.abi = 2, "ABI 2");
  SPOIL(plugin.size = 16, "sizeof(CaromPlugin)");
  SPOIL(plugin.size -= 1, "sizeof(CaromPlugin)");
  SPOIL(plugin.size = 1 << 30, "sizeof(CaromPlugin)");
  SPOIL(plugin.host_size += 8, "newer Carom");
  SPOIL(plugin.name = NULL, "needs a name");
  SPOIL(plugin.name = "../up", "needs a name");
  SPOIL(plugin.help = "caf\xe9", "UTF-8");
  SPOIL(plugin.forms = 0, "serves no kind of rule");
  SPOIL(plugin.forms = 1 << 9, "unknown bits");
  SPOIL(plugin.forms = CAROM_DIRECTED | CAROM_MUTUAL, "choose one");
  SPOIL(plugin.contact = do_nothing, "could never run");
  SPOIL(plugin.rule_size = 65537, "rule_size");
  SPOIL(plugin.object_size = 65537, "object_size");
  SPOIL(plugin.contact_size = 65537, "contact_size");
  SPOIL(plugin.params_size = UINT32_MAX, "params_size");
}

static void test_bad_tables(void)
{
  SPOIL(plugin.params = NULL, "params is NULL");
  SPOIL(plugin.param_count = 1025, "limit");
  SPOIL(plugin.param_size = 8, "sizeof(CaromParam)");
  SPOIL(plugin.params_size = 15, "outside");
  SPOIL(params[1].offset = UINT32_MAX - 7, "outside");
  SPOIL(params[0].offset = 1, "multiple of");
  SPOIL(params[1].offset = 0, "overlaps \"first\"");
  SPOIL(params[1].name = NULL, "parameter 2 needs a name");
  SPOIL(params[1].name = "two words", "parameter 2 needs a name");
  SPOIL(params[1].name = "first_", "declared twice");
  SPOIL(params[1].help = "\xff", "UTF-8");
  SPOIL(params[1].kind = 0, "\"second\" is unsound");
  SPOIL(params[1].kind = 99, "\"second\" is unsound");
  SPOIL(params[1].form = 99, "\"second\" is unsound");
  SPOIL(params[1].role = 99, "\"second\" is unsound");
  SPOIL(params[1].role = CAROM_COUNTER, "\"second\" is unsound");
  SPOIL(params[1].kind = CAROM_PARAM_CHOICE, "\"second\" is unsound");
  SPOIL(params[0].range = "0-1", "range");
  SPOIL(params[0].range = "2..1", "range");
  SPOIL(params[0].fallback = "0", "default");
  SPOIL(params[0].fallback = "many", "default");
  SPOIL(params[0].fallback = "[1", "default");
}

static void test_copy(void)
{
  g_autoptr(CaromRegistry) registry = carom_registry_new();
  Draft draft;

  draft_init(&draft);
  draft.plugin.object_size = 65536;
  draft.params[0].name = "max_hits";
  draft.params[1].name = "if_";

  const CaromPlugin *copy = accept(registry, &draft.plugin);

  g_assert_false(carom_registry_add(registry, &draft.plugin, NULL, NULL));
  memset(&draft, 0, sizeof draft);
  g_assert_cmpstr(copy->name, ==, "my-plugin");
  g_assert_cmpstr(copy->help, ==, "");
  g_assert_cmpstr(copy->params[0].name, ==, "max-hits");
  g_assert_cmpstr(copy->params[1].name, ==, "if");

  CaromRange range = carom_param_range(&copy->params[0]);

  g_assert_true(range.min == 0 && range.above && isinf(range.max) && range.infinite);
}

static void test_shorter_descriptor(void)
{
  g_autoptr(CaromRegistry) registry = carom_registry_new();
  Draft draft;

  draft_init(&draft);
  draft.plugin.size = offsetof(CaromPlugin, death);
  draft.plugin.host_size = sizeof(void *);

  g_autofree CaromPlugin *exact = g_memdup2(&draft.plugin, draft.plugin.size);
  const CaromPlugin *copy = accept(registry, exact);

  g_assert_cmpuint(copy->size, ==, sizeof(CaromPlugin));
  g_assert_true(copy->death == NULL);
}

static void test_longer_structs(void)
{
  g_autoptr(CaromRegistry) registry = carom_registry_new();
  Draft draft;

  draft_init(&draft);

  struct {
    CaromParam param;
    uint64_t later;
  } params[] = {{draft.params[0], 0}, {draft.params[1], 0}};

  draft.plugin.size += sizeof draft.later;
  draft.plugin.params = &params[0].param;
  draft.plugin.param_size = sizeof params[0];
  g_assert_cmpstr(accept(registry, &draft.plugin)->params[1].name, ==, "second");

  params[1].later = 1;
  assert_rejected(&draft.plugin, "\"second\" sets unknown fields");
  draft.later[1] = 1;
  assert_rejected(&draft.plugin, "unknown hooks or fields");
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/descriptor/bad-descriptors", test_bad_descriptors);
  g_test_add_func("/descriptor/bad-tables", test_bad_tables);
  g_test_add_func("/descriptor/copy", test_copy);
  g_test_add_func("/descriptor/shorter", test_shorter_descriptor);
  g_test_add_func("/descriptor/longer", test_longer_structs);
  return g_test_run();
}
