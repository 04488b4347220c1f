/* Built twice: with this system's platform file, and with the portable one. */
#include "base/platform.h"

#include <carom/carom.h>

static void test_cores(void)
{
  g_assert_cmpuint(platform_usable_cores(), >=, 1);
}

static void test_memory(void)
{
  g_assert_cmpuint(platform_usable_memory(), >, 16 << 20);
  g_assert_true(platform_can_allocate(1 << 20));
#if !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__) /* which would abort */
  g_assert_false(platform_can_allocate(SIZE_MAX / 2));
#endif
}

static void test_real_path(void)
{
  g_autofree char *here = platform_real_path("."), *again = platform_real_path("././");

  g_assert_true(g_path_is_absolute(here));
  g_assert_cmpstr(here, ==, again);
  g_assert_null(platform_real_path("no such file"));
}

/* Enough objects for threads and large arrays, and a plugin to find and open. */
static void test_a_world_plays(void)
{
#ifdef PORTABLE
  g_unsetenv("CAROM_PLUGIN_PATH"); /* so it is found by way of platform_library_folder() */
#endif
  g_autoptr(CaromRegistry) registry = carom_registry_new();
  g_autoptr(GError) error = NULL;
  g_autoptr(CaromWorld) world = carom_world_parse(
      "types: {wall: {shape: {circle: 1}, health: 1}, shot: {shape: {circle: 1}}}\n"
      "rules: [{between: [shot, wall], use: damage, with: {amount: 1}}]\n"
      "objects:\n"
      "- {type: wall, at: [0, 0], grid: {rows: 30000, step: [0, 10]}}\n"
      "- {type: shot, at: [-5, 0], velocity: [5, 0], grid: {rows: 30000, step: [0, 10]}}\n",
      registry, &error);

  g_assert_no_error(error);
  g_assert_true(carom_world_step(world, NULL));
  g_assert_cmpuint(carom_world_event_total(world, CAROM_EVENT_DEATH), ==, 30000);
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/platform/cores", test_cores);
  g_test_add_func("/platform/memory", test_memory);
  g_test_add_func("/platform/real-path", test_real_path);
  g_test_add_func("/platform/a-world-plays", test_a_world_plays);
  return g_test_run();
}
