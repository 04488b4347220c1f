#include "testing/test-files.h"

#include "common/report.h"

#include <stdlib.h>
#include <string.h>

static gboolean is_scenario_name(const char *name)
{
  const char *extension = strrchr(name, '.');
  return extension && (g_ascii_strcasecmp(extension, ".yaml") == 0 ||
                       g_ascii_strcasecmp(extension, ".yml") == 0 ||
                       g_ascii_strcasecmp(extension, ".json") == 0);
}

/* A link may lead in a circle, and a Meson build folder is full of JSON. */
static gboolean is_worth_searching(const char *folder)
{
  g_autofree char *meson_info = g_build_filename(folder, "meson-info", NULL);
  return !g_file_test(folder, G_FILE_TEST_IS_SYMLINK) &&
         !g_file_test(meson_info, G_FILE_TEST_IS_DIR);
}

static int by_name(const void *a, const void *b)
{
  return strcmp(*(char *const *)a, *(char *const *)b);
}

static gboolean search(GPtrArray *found, const char *folder, GError **error)
{
  g_autoptr(GDir) listing = g_dir_open(folder, 0, error);
  if (!listing)
    return FALSE;

  g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
  for (const char *name; (name = g_dir_read_name(listing));)
    if (name[0] != '.')
      g_ptr_array_add(paths, g_build_filename(folder, name, NULL));
  g_ptr_array_sort(paths, by_name);

  for (guint i = 0; i < paths->len; i++) {
    const char *path = paths->pdata[i];
    if (!g_file_test(path, G_FILE_TEST_IS_DIR)) {
      if (is_scenario_name(path))
        g_ptr_array_add(found, g_strdup(path));
    } else if (is_worth_searching(path) && !search(found, path, error)) {
      return FALSE;
    }
  }
  return TRUE;
}

gboolean test_files_find(TestFiles *files, char **paths)
{
  files->paths = g_ptr_array_new_with_free_func(g_free);
  files->named = g_hash_table_new(g_str_hash, g_str_equal);

  for (; *paths; paths++) {
    g_autoptr(GError) error = NULL;
    guint before = files->paths->len;

    if (!g_file_test(*paths, G_FILE_TEST_IS_DIR)) {
      g_ptr_array_add(files->paths, g_strdup(*paths));
      g_hash_table_add(files->named, files->paths->pdata[before]);
    } else if (!search(files->paths, *paths, &error)) {
      report("%s", error->message);
      return FALSE;
    } else if (files->paths->len == before) {
      report("%s holds no scenarios: no file in it ends in .yaml, .yml or .json", *paths);
      return FALSE;
    }
  }
  return TRUE;
}

/* This loads every scenario an extra time, so it is done only on demand. A pipe can be read only
 * once, and is left out. */
static GHashTable *includes(TestFiles *files, Setup *setup)
{
  if (files->includes)
    return files->includes;

  files->includes = g_hash_table_new_full(g_str_hash, g_str_equal, free, NULL);
  for (guint i = 0; i < files->paths->len; i++) {
    const char *path = files->paths->pdata[i];
    if (!g_str_equal(path, "-") && !g_file_test(path, G_FILE_TEST_IS_REGULAR))
      continue;
    g_autoptr(CaromScenario) scenario = setup_load(setup, path, NULL, NULL);
    if (!scenario)
      continue;
    for (const char *const *file = carom_scenario_info(scenario)->files + 1; *file; file++) {
      char *real = realpath(*file, NULL);
      if (real)
        g_hash_table_add(files->includes, real);
    }
  }
  return files->includes;
}

gboolean test_files_is_part(TestFiles *files, Setup *setup, const char *path)
{
  if (g_hash_table_contains(files->named, path))
    return FALSE;
  g_autofree char *real = realpath(path, NULL);
  return real && g_hash_table_contains(includes(files, setup), real);
}

const char **test_files_inputs(TestFiles *files, Setup *setup)
{
  guint count;
  const char **inputs =
      (const char **)g_hash_table_get_keys_as_array(includes(files, setup), &count);
  inputs = g_renew(const char *, inputs, count + files->paths->len + 1);
  for (guint i = 0; i < files->paths->len; i++)
    inputs[count++] = files->paths->pdata[i];
  inputs[count] = NULL;
  return inputs;
}

void test_files_clear(TestFiles *files)
{
  g_clear_pointer(&files->includes, g_hash_table_unref);
  g_clear_pointer(&files->named, g_hash_table_unref);
  g_clear_pointer(&files->paths, g_ptr_array_unref);
}
