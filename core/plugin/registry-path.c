#include "plugin/registry-path.h"

#include "plugin/loader.h"
#include "plugin/lua-file.h"

#include <glib/gstdio.h>
#include <string.h>

/* In the Python package the library is itself in a folder called carom. */
#ifndef PLUGINS_FROM_LIBRARY
#define PLUGINS_FROM_LIBRARY "carom/plugins"
#endif

static const char *const suffixes[] = {PLUGIN_SUFFIX, LUA_SUFFIX};

/* Version 1 came with these, so its scenarios mean them whatever lies beside. Never add to them. */
static const char *const reserved_names[] = {
    "become",         "bounce",   "control", "damage", "emit",    "force",
    "ignore",         "immunity", "modify",  "resist", "respawn", "route",
    "spawn-on-death", "status",   "sun",     "tally",  NULL,
};

/* NAME.d.lua is annotations for an editor. */
static bool is_plugin_file(const char *base, const char *suffix)
{
  return *base != '.' && g_str_has_suffix(base, suffix) && !g_str_has_suffix(base, ".d" LUA_SUFFIX);
}

static bool same_folder(const char *a, const char *b)
{
  GStatBuf first, second;

  if (g_stat(a, &first) != 0 || g_stat(b, &second) != 0)
    return g_str_equal(a, b);
  return first.st_dev == second.st_dev && first.st_ino == second.st_ino;
}

/* A folder that is there already keeps the earlier of its two places. */
static bool insert(SearchPath *path, unsigned place, const char *folder)
{
  g_autofree char *real = platform_real_path(folder);
  g_autofree char *absolute = g_canonicalize_filename(folder, NULL);

  /* Folding "link/.." away as text leads somewhere else. */
  if (real && !same_folder(real, absolute))
    folder = real;
  else
    folder = absolute;

  for (unsigned i = 0; i < path->folders->len; i++) {
    if (!same_folder(folder, path->folders->pdata[i]))
      continue;
    if (i < place)
      return false;
    g_ptr_array_remove_index(path->folders, i);
    break;
  }
  g_ptr_array_insert(path->folders, (int)place, g_strdup(folder));
  return true;
}

/* A relative folder would make what runs depend on the current one. */
static void append_if_absolute(SearchPath *path, const char *folder)
{
  if (folder && g_path_is_absolute(folder))
    insert(path, path->folders->len, folder);
}

/* Going by where the library is, not where it was meant to go, lets an installation be moved. */
static char *own_folder(void)
{
  g_autofree char *home = platform_library_folder();

  if (!home)
    return NULL;

  g_autofree char *installed = g_build_filename(home, PLUGINS_FROM_LIBRARY, NULL);
  bool in_build_tree =
      g_str_has_suffix(home, "/core") && !g_file_test(installed, G_FILE_TEST_IS_DIR);

  return in_build_tree ? g_canonicalize_filename("../plugins", home) : g_steal_pointer(&installed);
}

void search_path_init(SearchPath *path)
{
  const char *variable = g_getenv("CAROM_PLUGIN_PATH");
  g_auto(GStrv) entries = g_strsplit(variable ? variable : "", G_SEARCHPATH_SEPARATOR_S, -1);
  g_autofree char *users = g_build_filename(g_get_user_data_dir(), "carom", "plugins", NULL);

  *path = (SearchPath){.folders = g_ptr_array_new_with_free_func(g_free), .own = own_folder()};
  for (char **entry = entries; *entry; entry++) {
    append_if_absolute(path, *entry);
    if (**entry && !g_path_is_absolute(*entry) && !path->passed_over)
      path->passed_over = g_strdup(*entry);
  }
  append_if_absolute(path, users);
  append_if_absolute(path, path->own);
}

void search_path_clear(SearchPath *path)
{
  g_ptr_array_unref(path->folders);
  g_free(path->own);
  g_free(path->passed_over);
}

void search_path_add(SearchPath *path, const char *folder)
{
  if (*folder && insert(path, path->added, folder))
    path->added++;
}

bool search_path_is_own(const SearchPath *path, const char *file)
{
  if (!path->own || !file)
    return false;

  g_autofree char *folder = g_path_get_dirname(file);

  return g_str_has_suffix(file, PLUGIN_SUFFIX) && same_folder(folder, path->own);
}

bool search_path_gives_way(const SearchPath *path, const char *name, const char *file)
{
  return !g_strv_contains(reserved_names, name) && search_path_is_own(path, file);
}

GPtrArray *search_path_files(const SearchPath *path, const char *name)
{
  GPtrArray *files = g_ptr_array_new_with_free_func(g_free);

  if (strchr(name, G_DIR_SEPARATOR))
    return files;

  for (unsigned i = 0; i < path->folders->len; i++) {
    for (size_t k = 0; k < G_N_ELEMENTS(suffixes); k++) {
      g_autofree char *base = g_strconcat(name, suffixes[k], NULL);
      g_autofree char *file = g_build_filename(path->folders->pdata[i], base, NULL);
      GStatBuf status;

      /* A dangling link counts, so that it is reported. */
      if (g_lstat(file, &status) == 0)
        g_ptr_array_add(files, g_steal_pointer(&file));
    }
  }

  /* Users may have named Carom's own folder ahead of theirs. */
  if (files->len > 1 && search_path_gives_way(path, name, files->pdata[0]))
    g_ptr_array_add(files, g_ptr_array_steal_index(files, 0));
  return files;
}

void search_path_collect_names(const SearchPath *path, GHashTable *names)
{
  for (unsigned i = 0; i < path->folders->len; i++) {
    g_autoptr(GDir) folder = g_dir_open(path->folders->pdata[i], 0, NULL);

    for (const char *base; folder && (base = g_dir_read_name(folder));)
      for (size_t k = 0; k < G_N_ELEMENTS(suffixes); k++)
        if (is_plugin_file(base, suffixes[k]))
          g_hash_table_add(names, g_strndup(base, strlen(base) - strlen(suffixes[k])));
  }
}

char *search_path_beside(KeptFiles *kept, const char *scenario, const char *name)
{
  g_autofree char *folder = g_path_get_dirname(scenario);
  g_autofree char *base = g_strconcat(name, LUA_SUFFIX, NULL);
  g_autofree char *file =
      g_str_equal(folder, ".") ? g_strdup(base) : g_build_filename(folder, base, NULL);

  return !strchr(name, G_DIR_SEPARATOR) && kept_files_has_entry(kept, file) ? g_steal_pointer(&file)
                                                                            : NULL;
}

void search_path_collect_beside(const char *scenario, GPtrArray *names)
{
  g_autofree char *path = g_path_get_dirname(scenario);
  g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);

  for (const char *base; folder && (base = g_dir_read_name(folder));)
    if (is_plugin_file(base, LUA_SUFFIX))
      g_ptr_array_add(names, g_strndup(base, strlen(base) - strlen(LUA_SUFFIX)));
}
