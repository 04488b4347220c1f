/* Scripts as an embedder meets them: in many worlds, rewound, and under the program's locale. */
#include <carom/carom.h>
#include <glib/gstdio.h>
#include <locale.h>
#include <pthread.h>

static const char scenario_text[] = "ticks: 50\n"
                                    "types: {ant: {shape: {circle: 1}}}\n"
                                    "rules: [{for: ant, use: p}]\n"
                                    "objects: [{type: ant}, {type: ant}]\n";

static const char counting[] = "return {state = {sum = 0}, tick = function(self)\n"
                               "  self.state.sum = self.state.sum + math.random(9)\n"
                               "  carom.add('total', self.state.sum)\n"
                               "end}";

static CaromRegistry *registry;

static CaromScenario *load(const char *script)
{
  g_autoptr(GError) error = NULL;
  g_autofree char *folder = g_dir_make_tmp("carom-test-XXXXXX", NULL);
  g_autofree char *plugin = g_build_filename(folder, "p.lua", NULL);
  g_autofree char *name = g_build_filename(folder, "s.yaml", NULL);

  g_assert_true(g_file_set_contents(plugin, script, -1, NULL));

  CaromScenario *scenario = carom_scenario_parse(scenario_text, -1, name, registry, NULL, &error);

  g_unlink(plugin);
  g_rmdir(folder);
  g_assert_no_error(error);
  return scenario;
}

static CaromWorld *start(CaromScenario *scenario)
{
  CaromWorld *world = carom_world_new(scenario);

  g_assert_true(carom_world_start(world, NULL));
  return world;
}

static void *play(void *world)
{
  while (!carom_world_is_over(world))
    g_assert_true(carom_world_step(world, NULL));
  return NULL;
}

static void test_worlds_on_threads_agree(void)
{
  g_autoptr(CaromScenario) scenario = load(counting);
  g_autoptr(CaromWorld) first = start(scenario);
  g_autoptr(CaromWorld) second = start(scenario);
  pthread_t thread;

  g_assert_cmpint(pthread_create(&thread, NULL, play, second), ==, 0);
  play(first);
  pthread_join(thread, NULL);
  g_assert_cmpfloat(carom_world_counter(first, "total"), >, 0);
  g_assert_cmpuint(carom_world_hash(first), ==, carom_world_hash(second));
}

static void test_a_snapshot_holds_all(void)
{
  g_autoptr(CaromScenario) scenario = load(counting);
  g_autoptr(CaromWorld) world = start(scenario);
  g_autoptr(CaromWorld) fresh = start(scenario);

  g_assert_true(carom_world_step(world, NULL));

  g_autoptr(CaromSnapshot) snapshot = carom_world_snapshot(world);

  play(world);
  g_assert_true(carom_world_restore(fresh, snapshot));
  play(fresh);
  g_assert_cmpuint(carom_world_hash(fresh), ==, carom_world_hash(world));
}

static void test_an_error_leaves_nothing_behind(void)
{
  static const char script[] = "local kept = 0\n"
                               "return {state = {n = 0}, tick = function(self)\n"
                               "  self.state.n = self.state.n + 1\n"
                               "  carom.add('total', self.state.n + kept)\n"
                               "  if carom.key('x') then kept = 100 error('no') end\n"
                               "end}";
  g_autoptr(CaromScenario) scenario = load(script);
  g_autoptr(CaromWorld) world = start(scenario);
  g_autoptr(CaromSnapshot) snapshot = carom_world_snapshot(world);

  carom_world_press(world, "x");
  g_assert_false(carom_world_step(world, NULL));
  g_assert_true(carom_world_restore(world, snapshot));
  g_assert_true(carom_world_step(world, NULL));
  g_assert_cmpfloat(carom_world_counter(world, "total"), ==, 2);
}

static void test_folders_do_not_share_plugins(void)
{
  g_autoptr(CaromScenario) first = load("return {help = 'first'}");
  g_autoptr(CaromScenario) second = load("return {help = 'second'}");

  g_assert_cmpstr(carom_scenario_rule(first, 1)->plugin->help, ==, "first");
  g_assert_cmpstr(carom_scenario_rule(second, 1)->plugin->help, ==, "second");
  g_assert_null(carom_registry_find(registry, "p", NULL));
}

/* The locale is made by the test, since a machine need have none but C. */
static void test_the_locale_changes_nothing(void)
{
  static const char script[] = "return {tick = function()\n"
                               "  assert('B' < 'a' and 0.5 .. '' == '0.5')\n"
                               "  assert(('%.1f'):format(0.5) == '0.5')\n"
                               "end}";
  g_autofree char *folder = g_dir_make_tmp("carom-test-XXXXXX", NULL);
  g_autofree char *made = g_build_filename(folder, "de", NULL);
  const char *make[] = {"localedef", "-i", "de_DE", "-f", "ISO-8859-1", made, NULL};
  const char *clean[] = {"rm", "-r", folder, NULL};

  g_spawn_sync(NULL, (char **)make, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL, NULL, NULL);
  g_setenv("LOCPATH", folder, TRUE);

  bool has_locale = setlocale(LC_ALL, "de") != NULL;

  g_unsetenv("LOCPATH");
  g_spawn_sync(NULL, (char **)clean, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL, NULL, NULL);
  if (!has_locale) {
    g_test_skip("no German locale could be made");
    return;
  }

  g_autoptr(CaromScenario) scenario = load(script);
  g_autoptr(CaromWorld) world = start(scenario);

  play(world);
  g_assert_cmpstr(localeconv()->decimal_point, ==, ",");
  setlocale(LC_ALL, "C");
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);

  g_autoptr(CaromRegistry) shared = carom_registry_new();

  registry = shared;
  g_test_add_func("/lua/worlds-on-threads-agree", test_worlds_on_threads_agree);
  g_test_add_func("/lua/a-snapshot-holds-all", test_a_snapshot_holds_all);
  g_test_add_func("/lua/an-error-leaves-nothing-behind", test_an_error_leaves_nothing_behind);
  g_test_add_func("/lua/folders-do-not-share-plugins", test_folders_do_not_share_plugins);
  g_test_add_func("/lua/the-locale-changes-nothing", test_the_locale_changes_nothing);
  return g_test_run();
}
