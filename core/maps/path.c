#include "maps/path.h"

#include "base/platform.h"

#include <glib.h>
#include <string.h>

static char *join(const char *folder, const char *path)
{
  if (g_path_is_absolute(path) || g_str_equal(folder, "."))
    return g_strdup(path);
  return g_build_filename(folder, path, NULL);
}

static char *fold(const char *name)
{
  g_autofree char *valid = g_utf8_make_valid(name, -1);
  g_autofree char *folded = g_utf8_casefold(valid, -1);

  return g_utf8_normalize(folded, -1, G_NORMALIZE_NFD);
}

/* The path of the folder's entry of this name, or else of the only one that is much like it. */
static char *find_entry(const char *folder, const char *name)
{
  g_autofree char *exact = join(folder, name);

  if (g_file_test(exact, G_FILE_TEST_EXISTS))
    return g_steal_pointer(&exact);

  g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
  g_autofree char *wanted = fold(name), *found = NULL;

  for (const char *entry; listing && (entry = g_dir_read_name(listing));) {
    g_autofree char *folded = fold(entry);

    if (!g_str_equal(folded, wanted))
      continue;
    if (found)
      return NULL;
    found = join(folder, entry);
  }
  return g_steal_pointer(&found);
}

char *path_find(const char *from, const char *written)
{
  g_autofree char *folder = g_path_get_dirname(from);
  g_autofree char *exact = join(folder, written);

  if (g_file_test(exact, G_FILE_TEST_EXISTS))
    return g_steal_pointer(&exact);

  g_autofree char *path = g_strdelimit(g_strdup(written), "\\", '/');

  if (g_ascii_isalpha(path[0]) && g_str_has_prefix(path + 1, ":/"))
    return NULL;

  g_auto(GStrv) names = g_strsplit(path, "/", -1);
  char *found = g_strdup(g_path_is_absolute(path) ? "/" : folder);

  for (char **name = names; *name && found; name++) {
    if (**name) {
      g_autofree char *parent = found;

      found = find_entry(parent, *name);
    }
  }
  return found ? found : join(folder, path);
}

/* With links resolved, since `..` leads out of where a link goes. */
static char **split_folder(const char *file)
{
  g_autofree char *folder = g_path_get_dirname(file);
  g_autofree char *real = platform_real_path(folder);
  g_autofree char *whole = g_canonicalize_filename(real ? real : folder, NULL);

  return g_strsplit(whole + 1, "/", -1);
}

char *path_relative(const char *from, const char *to)
{
  g_auto(GStrv) start = split_folder(from);
  g_auto(GStrv) end = split_folder(to);
  g_autofree char *name = g_path_get_basename(to);
  GString *path = g_string_new(NULL);
  size_t shared = 0;

  while (start[shared] && end[shared] && g_str_equal(start[shared], end[shared]))
    shared++;
  for (size_t i = shared; start[i]; i++)
    g_string_append(path, "../");
  for (size_t i = shared; end[i]; i++)
    g_string_append_printf(path, "%s/", end[i]);
  return g_string_free(g_string_append(path, name), FALSE);
}
