#include "plugin/registry.h"

#include "plugin/descriptor.h"
#include "plugin/loader.h"
#include "plugin/lua-file.h"
#include "plugin/missing.h"
#include "plugin/registry-path.h"

#include <carom/text.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
  CaromPluginInfo info;
  GModule *module; /* if it is a library */
  LuaFile lua;     /* if it is in Lua */
} Plugin;

struct CaromRegistry {
  atomic_uint references;
  SearchPath path;
  bool private_copies;
  KeptFiles *kept;      /* or NULL */
  pthread_mutex_t lock; /* over the next two, which grow as threads load scenarios */
  GHashTable *plugins;  /* from a name to its Plugin */
  GHashTable *beside;   /* the same, from a path, for those found beside scenarios or set aside */
};

/* ---- Setting up ------------------------------------------------------------------------------ */

static void plugin_free(void *data)
{
  Plugin *plugin = data;

  if (plugin->info.descriptor)
    descriptor_free((CaromPlugin *)plugin->info.descriptor);
  lua_file_clear(&plugin->lua);
  g_free((char *)plugin->info.file);
  g_clear_pointer(&plugin->module, loader_close);
  g_free(plugin);
}

CaromRegistry *carom_registry_new(void)
{
  CaromRegistry *registry = g_new0(CaromRegistry, 1);

  atomic_init(&registry->references, 1);
  search_path_init(&registry->path);
  pthread_mutex_init(&registry->lock, NULL);
  registry->plugins = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, plugin_free);
  registry->beside = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, plugin_free);
  return registry;
}

CaromRegistry *carom_registry_ref(CaromRegistry *registry)
{
  atomic_fetch_add(&registry->references, 1);
  return registry;
}

void carom_registry_unref(CaromRegistry *registry)
{
  if (!registry || atomic_fetch_sub(&registry->references, 1) > 1)
    return;
  g_hash_table_unref(registry->plugins);
  g_hash_table_unref(registry->beside);
  pthread_mutex_destroy(&registry->lock);
  search_path_clear(&registry->path);
  g_clear_pointer(&registry->kept, kept_files_free);
  g_free(registry);
}

void carom_registry_add_path(CaromRegistry *registry, const char *folder)
{
  search_path_add(&registry->path, folder);
}

void carom_registry_set_private_copies(CaromRegistry *registry, gboolean copy)
{
  registry->private_copies = copy;
}

void carom_registry_keep_files(CaromRegistry *registry)
{
  if (!registry->kept)
    registry->kept = kept_files_new();
}

GBytes *carom_registry_kept_file(CaromRegistry *registry, const char *path)
{
  return kept_files_find(registry->kept, path);
}

KeptFiles *registry_kept_files(const CaromRegistry *registry)
{
  return registry ? registry->kept : NULL;
}

/* A listing may have loaded a bundled plugin that is newer than the program, and has the name of
 * the program's own. It stays loaded for whoever has it. */
static void set_aside_if_it_gives_way(CaromRegistry *registry, const char *name)
{
  Plugin *loaded = g_hash_table_lookup(registry->plugins, name);
  g_autofree void *key = NULL;

  if (loaded && search_path_gives_way(&registry->path, name, loaded->info.file)) {
    g_hash_table_steal_extended(registry->plugins, name, &key, NULL);
    g_hash_table_insert(registry->beside, g_strdup(loaded->info.file), loaded);
  }
}

gboolean carom_registry_add(CaromRegistry *registry, const CaromPlugin *plugin, void *user_data,
                            GError **error)
{
  g_autoptr(CaromPlugin) descriptor = descriptor_adopt(plugin, error);

  if (!descriptor) {
    g_prefix_error(error, "the plugin was rejected: ");
    return FALSE;
  }
  set_aside_if_it_gives_way(registry, descriptor->name);
  if (g_hash_table_contains(registry->plugins, descriptor->name)) {
    g_set_error(error, CAROM_ERROR, CAROM_ERROR_PLUGIN,
                "the registry already has a plugin \"%s\"; register each once, before any scenario "
                "uses its name",
                descriptor->name);
    return FALSE;
  }

  Plugin *kept = g_new0(Plugin, 1);

  kept->info = (CaromPluginInfo){descriptor->name, NULL, descriptor, user_data};
  g_hash_table_insert(registry->plugins, g_strdup(g_steal_pointer(&descriptor)->name), kept);
  return TRUE;
}

/* ---- Loading --------------------------------------------------------------------------------- */

static Plugin *load(CaromRegistry *registry, const char *name, const char *file, GError **error)
{
  if (!descriptor_name_is_valid(name)) {
    g_set_error(error, CAROM_ERROR, CAROM_ERROR_PLUGIN,
                "a plugin's file is named with a letter, then letters, digits and -; rename it");
    return NULL;
  }

  Plugin *plugin = g_new0(Plugin, 1);
  CaromPlugin *descriptor = NULL;

  if (g_str_has_suffix(file, LUA_SUFFIX))
    descriptor = lua_file_load(&plugin->lua, name, file, registry->path.own, error);
  else if ((plugin->module = loader_open(file, registry->private_copies, error)))
    descriptor = loader_descriptor(plugin->module, name, error);
  if (!descriptor) {
    plugin_free(plugin);
    return NULL;
  }
  plugin->info = (CaromPluginInfo){descriptor->name, g_strdup(file), descriptor, plugin->lua.script,
                                   search_path_is_own(&registry->path, file)};
  return plugin;
}

/* The plugin that a table has under a key, from `file` if it has to be loaded. NULL, with no error,
 * if there is neither. */
static const CaromPluginInfo *obtain_from(CaromRegistry *registry, GHashTable *table,
                                          const char *key, const char *name, const char *file,
                                          GError **error)
{
  pthread_mutex_lock(&registry->lock);
  Plugin *plugin = g_hash_table_lookup(table, key);
  if (!plugin && file && (plugin = load(registry, name, file, error)))
    g_hash_table_insert(table, g_strdup(key), plugin);
  pthread_mutex_unlock(&registry->lock);

  return plugin ? &plugin->info : NULL;
}

static const CaromPluginInfo *obtain(CaromRegistry *registry, const char *name, const char *file,
                                     GError **error)
{
  return obtain_from(registry, registry->plugins, name, name, file, error);
}

/* ---- Listing --------------------------------------------------------------------------------- */

static int compare_names(const void *a, const void *b)
{
  return strcmp(*(char *const *)a, *(char *const *)b);
}

char **carom_registry_names(CaromRegistry *registry)
{
  g_autoptr(GHashTable) set = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  GHashTableIter plugins;
  unsigned count = 0;

  search_path_collect_names(&registry->path, set);
  pthread_mutex_lock(&registry->lock);
  g_hash_table_iter_init(&plugins, registry->plugins);
  for (void *name; g_hash_table_iter_next(&plugins, &name, NULL);)
    g_hash_table_add(set, g_strdup(name));
  pthread_mutex_unlock(&registry->lock);

  char **names = (char **)g_hash_table_get_keys_as_array(set, &count);

  g_hash_table_steal_all(set);
  qsort(names, count, sizeof *names, compare_names);
  return names;
}

char **carom_registry_folders(CaromRegistry *registry)
{
  const GPtrArray *folders = registry->path.folders;
  char **copy = g_new0(char *, folders->len + 1);

  for (unsigned i = 0; i < folders->len; i++)
    copy[i] = g_strdup(folders->pdata[i]);
  return copy;
}

static void listed_free(void *data)
{
  CaromListedPlugin *listed = data;

  g_free((char *)listed->name);
  g_free((char *)listed->file);
  g_free((char *)listed->reason);
  g_free(listed);
}

static void list_one(GPtrArray *list, CaromListedPlugin listed)
{
  listed.name = g_strdup(listed.name);
  listed.file = g_strdup(listed.file);
  listed.reason = g_strdup(listed.reason);
  g_ptr_array_add(list, g_memdup2(&listed, sizeof listed));
}

static void list_name(CaromRegistry *registry, const char *name, GPtrArray *list)
{
  g_autoptr(GPtrArray) files = search_path_files(&registry->path, name);
  g_autoptr(GError) error = NULL;
  const char *first = files->len > 0 ? files->pdata[0] : NULL;
  const CaromPluginInfo *plugin = obtain(registry, name, first, &error);

  if (plugin) {
    first = plugin->file;
    list_one(list, (CaromListedPlugin){CAROM_LISTED_USABLE, name, first, .plugin = plugin});
  } else if (error) {
    list_one(list, (CaromListedPlugin){CAROM_LISTED_REJECTED, name, first, error->message});
  }

  g_autofree char *winner = carom_printable(first ? first : "the program's own plugin");
  g_autofree char *reason = g_strconcat(winner, " comes first", NULL);

  for (unsigned i = 0; i < files->len; i++)
    if (g_strcmp0(files->pdata[i], first) != 0)
      list_one(list, (CaromListedPlugin){CAROM_LISTED_SHADOWED, name, files->pdata[i], reason});
}

GPtrArray *carom_registry_list(CaromRegistry *registry, const char *name)
{
  GPtrArray *list = g_ptr_array_new_with_free_func(listed_free);
  g_auto(GStrv) names = carom_registry_names(registry);

  for (char **each = names; *each; each++)
    if (!name || g_str_equal(name, *each))
      list_name(registry, *each, list);
  return list;
}

/* ---- Finding --------------------------------------------------------------------------------- */

static const CaromPluginInfo *or_rejected(const CaromPluginInfo *plugin, const char *file,
                                          GError **error)
{
  g_autofree char *shown = plugin ? NULL : carom_printable(file);

  if (!plugin)
    g_prefix_error(error, "the plugin %s was rejected: ", shown);
  return plugin;
}

static const CaromPluginInfo *obtain_beside(CaromRegistry *registry, const char *name,
                                            const char *file, GError **error)
{
  /* A relative path means another file once the program has changed its folder. */
  g_autofree char *here = g_path_is_absolute(file) ? g_strdup("") : g_get_current_dir();
  g_autofree char *key = g_build_filename(here, file, NULL);

  return or_rejected(obtain_from(registry, registry->beside, key, name, file, error), file, error);
}

const CaromPluginInfo *carom_registry_find_beside(CaromRegistry *registry, const char *name,
                                                  const char *scenario, GError **error)
{
  const CaromPluginInfo *plugin = obtain(registry, name, NULL, NULL);
  g_autoptr(GPtrArray) files = plugin ? NULL : search_path_files(&registry->path, name);
  const char *first = plugin ? plugin->file : files->len > 0 ? files->pdata[0] : NULL;
  bool is_settled = (plugin || first) && !search_path_gives_way(&registry->path, name, first);
  g_autofree char *beside =
      scenario && !is_settled ? search_path_beside(registry->kept, scenario, name) : NULL;

  if (beside)
    return obtain_beside(registry, name, beside, error);
  if (plugin)
    return plugin;
  if (first)
    return or_rejected(obtain(registry, name, first, error), first, error);

  g_auto(GStrv) names = carom_registry_names(registry);

  missing_report(&registry->path, names, name, scenario, error);
  return NULL;
}

const CaromPluginInfo *carom_registry_find(CaromRegistry *registry, const char *name,
                                           GError **error)
{
  return carom_registry_find_beside(registry, name, NULL, error);
}
