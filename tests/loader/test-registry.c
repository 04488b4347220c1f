/* What only a program that stays alive can see of loading. test_plugins.py has the rest. */
#include <carom/carom.h>
#include <fenv.h>
#include <float.h>
#include <glib/gstdio.h>

static CaromRegistry *registry_of(const char *folder)
{
  CaromRegistry *registry = carom_registry_new();

  carom_registry_add_path(registry, folder);
  return registry;
}

static void test_float_mode_is_restored(void)
{
  g_autoptr(CaromRegistry) registry = registry_of(FIXTURES);
  const char *names[] = {"fast-math", "rounds-up", "fast-math"};

  for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
    g_autoptr(GError) error = NULL;
    volatile double tiny = DBL_MIN;

    g_assert_null(carom_registry_find(registry, names[i], &error));
    g_assert_nonnull(strstr(error->message, "floating-point mode"));
    g_assert_cmpint(fegetround(), ==, FE_TONEAREST);
    g_assert_true(1 + tiny == 1 && tiny / 2 > 0);
  }
}

static void test_the_hosts_own_float_mode_is_no_fault(void)
{
  g_autoptr(CaromRegistry) registry = carom_registry_new();

  fesetround(FE_DOWNWARD);
  g_assert_nonnull(carom_registry_find(registry, "sun", NULL));
  g_assert_cmpint(fegetround(), ==, FE_DOWNWARD);
  fesetround(FE_TONEAREST);
}

/* In place, as cp does it, which would pull the code from under a library that was not copied. */
static void install_edition(const char *path, const char *built, size_t most)
{
  g_autofree char *bytes = NULL;
  size_t length = 0;

  g_assert_true(g_file_get_contents(built, &bytes, &length, NULL));

  FILE *file = fopen(path, "w");

  g_assert_cmpuint(fwrite(bytes, MIN(length, most), 1, file), ==, 1);
  g_assert_cmpint(fclose(file), ==, 0);
}

static void test_private_copies(void)
{
  g_autofree char *folder = g_dir_make_tmp("carom-test-XXXXXX", NULL);
  g_autofree char *path = g_build_filename(folder, "edition.so", NULL);
  g_autoptr(CaromRegistry) before = registry_of(folder);
  g_autoptr(CaromRegistry) after = registry_of(folder);

  carom_registry_set_private_copies(before, TRUE);
  carom_registry_set_private_copies(after, TRUE);
  install_edition(path, FIXTURES "/first-edition.so", SIZE_MAX);

  const CaromPluginInfo *first = carom_registry_find(before, "edition", NULL);

  install_edition(path, FIXTURES "/second-edition.so", 2000);
  g_assert_null(carom_registry_find(after, "edition", NULL));
  install_edition(path, FIXTURES "/second-edition.so", SIZE_MAX);

  const CaromPluginInfo *second = carom_registry_find(after, "edition", NULL);

  g_assert_cmpstr(first->descriptor->help, ==, "first");
  g_assert_cmpstr(second->descriptor->help, ==, "second");
  g_assert_cmpstr(second->file, ==, path);
  g_assert_true(carom_registry_find(before, "edition", NULL) == first);
  g_unlink(path);
  g_rmdir(folder);
}

static void test_in_process_shadows_a_file(void)
{
  g_autoptr(CaromRegistry) registry = carom_registry_new();
  CaromPlugin own = {CAROM_PLUGIN_HEAD, .name = "sun", .forms = CAROM_FOR};

  g_assert_true(carom_registry_add(registry, &own, &own, NULL));

  g_autoptr(GPtrArray) list = carom_registry_list(registry, "sun");
  g_auto(GStrv) names = carom_registry_names(registry);

  g_assert_cmpuint(list->len, ==, 2);

  const CaromListedPlugin *first = list->pdata[0], *second = list->pdata[1];

  g_assert_true(first->plugin == carom_registry_find(registry, "sun", NULL));
  g_assert_true(first->plugin->user_data == &own && !first->file);
  g_assert_cmpint(second->status, ==, CAROM_LISTED_SHADOWED);
  g_assert_true(g_str_has_suffix(second->file, "/plugins/sun.so"));
  g_assert_true(g_strv_contains((const char *const *)names, "damage"));
}

static void test_a_newer_bundled_plugin_gives_way_once_loaded(void)
{
  g_autoptr(CaromRegistry) registry = carom_registry_new();
  const CaromPluginInfo *bundled = carom_registry_find(registry, "solid", NULL);
  CaromPlugin solid = {CAROM_PLUGIN_HEAD, .name = "solid", .forms = CAROM_FOR};
  CaromPlugin sun = {CAROM_PLUGIN_HEAD, .name = "sun", .forms = CAROM_FOR};

  g_assert_true(carom_registry_add(registry, &solid, &solid, NULL));
  g_assert_true(carom_registry_find(registry, "solid", NULL)->user_data == &solid);
  g_assert_cmpstr(bundled->descriptor->name, ==, "solid");
  g_assert_false(carom_registry_add(registry, &solid, NULL, NULL));

  g_assert_nonnull(carom_registry_find(registry, "sun", NULL));
  g_assert_false(carom_registry_add(registry, &sun, NULL, NULL));
}

/* As a game does that is started with LD_LIBRARY_PATH=./lib. */
static void test_leaving_the_folder_that_the_library_was_found_from(void)
{
  if (g_test_subprocess()) {
    g_assert_cmpint(g_chdir("/"), ==, 0);

    g_autoptr(CaromRegistry) registry = carom_registry_new();

    g_assert_nonnull(carom_registry_find(registry, "sun", NULL));
    return;
  }
  g_assert_cmpint(g_chdir(FIXTURES), ==, 0);
  g_setenv("LD_LIBRARY_PATH", "../../core", TRUE);
  g_unsetenv("CAROM_PLUGIN_PATH");
  g_test_trap_subprocess(NULL, 0, 0);
  g_test_trap_assert_passed();
}

int main(int argc, char **argv)
{
  argv[0] = (char *)FIXTURES "/test-registry"; /* to be started again from any folder */
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/registry/float-mode-is-restored", test_float_mode_is_restored);
  g_test_add_func("/registry/hosts-own-float-mode", test_the_hosts_own_float_mode_is_no_fault);
  g_test_add_func("/registry/private-copies", test_private_copies);
  g_test_add_func("/registry/in-process-shadows-a-file", test_in_process_shadows_a_file);
  g_test_add_func("/registry/gives-way", test_a_newer_bundled_plugin_gives_way_once_loaded);
  g_test_add_func("/registry/chdir", test_leaving_the_folder_that_the_library_was_found_from);
  return g_test_run();
}
