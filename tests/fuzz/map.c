/* The input is the file of a map. The targets for TMX, Tiled's JSON and LDtk differ in the cases
 * that they start from. A tileset or a template that it names as `map` is the file itself. */
#include "fuzz.h"

#include <glib/gstdio.h>
#include <stdlib.h>
#include <string.h>

static char *path;

static void remove_map(void)
{
  g_autofree char *folder = g_path_get_dirname(path);

  g_unlink(path);
  g_rmdir(folder);
}

static void write_map(const uint8_t *data, size_t size)
{
  if (!path) {
    g_autofree char *folder = g_dir_make_tmp("carom-fuzz-XXXXXX", NULL);

    g_assert_nonnull(folder);
    path = g_build_filename(folder, "map", NULL);
    g_assert_cmpint(atexit(remove_map), ==, 0);
  }
  g_assert_true(g_file_set_contents_full(path, (const char *)data, (gssize)size,
                                         G_FILE_SET_CONTENTS_NONE, 0600, NULL));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
  g_autoptr(GError) error = NULL;

  write_map(data, size);

  g_autofree char *starter = carom_map_import(path, NULL, path, &error);

  g_assert_true((starter == NULL) == (error != NULL));
  if (!starter) {
    fuzz_assert_printable(error->message);
    return 0;
  }

  /* Only a limit, which may come to light as objects are made, can refuse a map's starter. */
  g_autoptr(CaromScenario) scenario =
      carom_scenario_parse(starter, -1, path, fuzz_registry(), NULL, &error);

  if (!scenario) {
    fuzz_assert_printable(error->message);
    g_assert_nonnull(strstr(error->message, "limit"));
    return 0;
  }

  g_autoptr(CaromWorld) world = carom_world_new(scenario);

  carom_world_set_max_objects(world, 10000);
  if (!carom_world_start(world, &error))
    g_assert_error(error, CAROM_ERROR, CAROM_ERROR_LIMIT);
  return 0;
}
