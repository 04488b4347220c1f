#include <carom/registry.h>

#include "plugin/descriptor.h"
#include "plugin/loader.h"
#include "plugin/registry-path.h"

#include <carom/text.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
  CaromPluginInfo info;
  GModule *module; /* NULL if it was registered in-process */
} Plugin;

struct CaromRegistry {
  atomic_uint references;
  SearchPath path;
  bool private_copies;
  pthread_mutex_t lock; /* over `plugins`, which grows as threads load scenarios */
  GHashTable *plugins;  /* from a name to its Plugin */
};

/* ---- Setting up ------------------------------------------------------------------------------ */

static void plugin_free(void *data)
{
  Plugin *plugin = data;

  descriptor_free((CaromPlugin *)plugin->info.descriptor);
  g_free((char *)plugin->info.file);
  g_clear_pointer(&plugin->module, loader_close);
  g_free(plugin);
}

static Plugin *keep(CaromRegistry *registry, const CaromPlugin *descriptor)
{
  Plugin *plugin = g_new0(Plugin, 1);

  plugin->info.name = descriptor->name;
  plugin->info.descriptor = descriptor;
  g_hash_table_insert(registry->plugins, (char *)descriptor->name, plugin);
  return plugin;
}

CaromRegistry *carom_registry_new(void)
{
  CaromRegistry *registry = g_new0(CaromRegistry, 1);

  atomic_init(&registry->references, 1);
  search_path_init(&registry->path);
  pthread_mutex_init(&registry->lock, NULL);
  registry->plugins = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, plugin_free);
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
  pthread_mutex_destroy(&registry->lock);
  search_path_clear(&registry->path);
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

gboolean carom_registry_add(CaromRegistry *registry, const CaromPlugin *plugin, void *user_data,
                            GError **error)
{
  g_autoptr(CaromPlugin) descriptor = descriptor_adopt(plugin, error);

  if (!descriptor) {
    g_prefix_error(error, "the plugin was rejected: ");
    return FALSE;
  }
  if (g_hash_table_contains(registry->plugins, descriptor->name)) {
    g_set_error(error, CAROM_ERROR, CAROM_ERROR_PLUGIN,
                "the registry already has a plugin \"%s\"; register each once, before any scenario "
                "uses its name",
                descriptor->name);
    return FALSE;
  }
  keep(registry, g_steal_pointer(&descriptor))->info.user_data = user_data;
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

  GModule *module = loader_open(file, registry->private_copies, error);
  CaromPlugin *descriptor = module ? loader_descriptor(module, name, error) : NULL;

  if (!descriptor) {
    g_clear_pointer(&module, loader_close);
    return NULL;
  }

  Plugin *plugin = keep(registry, descriptor);

  plugin->info.file = g_strdup(file);
  plugin->module = module;
  return plugin;
}

/* The plugin of a name, from `file` if it has to be loaded. NULL, with no error, if neither is. */
static const CaromPluginInfo *obtain(CaromRegistry *registry, const char *name, const char *file,
                                     GError **error)
{
  pthread_mutex_lock(&registry->lock);
  Plugin *plugin = g_hash_table_lookup(registry->plugins, name);
  if (!plugin && file)
    plugin = load(registry, name, file, error);
  pthread_mutex_unlock(&registry->lock);

  return plugin ? &plugin->info : NULL;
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

static void append_printable(GString *message, const char *before, const char *text,
                             const char *after)
{
  g_autofree char *shown = carom_printable(text);

  g_string_append_printf(message, "%s%s%s", before, shown, after);
}

static void append_advice(GString *message, CaromRegistry *registry, const char *name)
{
  g_auto(GStrv) names = carom_registry_names(registry);
  g_autofree char *prefixed = g_strconcat("lib", name, NULL);
  const char *const *known = (const char *const *)names;
  const char *nearest = g_strv_contains(known, prefixed)
                            ? prefixed
                            : carom_nearest_word(name, known, g_strv_length(names));

  if (strchr(name, G_DIR_SEPARATOR) || g_str_has_suffix(name, PLUGIN_SUFFIX))
    g_string_append(message, "; give a plugin's name, not its file, and put its folder in the "
                             "plugin path.");
  else if (nearest && (nearest == prefixed || !descriptor_name_is_valid(nearest)))
    append_printable(message, "; if it is ", nearest, PLUGIN_SUFFIX ", rename that file.");
  else if (nearest)
    append_printable(message, "; did you mean \"", nearest, "\"?");
  else
    g_string_append(message, "; if it is your own, add its folder with --plugin-path or "
                             "CAROM_PLUGIN_PATH.");
}

static void report_missing(CaromRegistry *registry, const char *name, GError **error)
{
  const SearchPath *path = &registry->path;
  g_autoptr(GString) message = g_string_new(NULL);

  append_printable(message, "there is no plugin \"", name, "\"");
  append_advice(message, registry, name);
  for (unsigned i = 0; i < path->folders->len; i++)
    append_printable(message, i == 0 ? " Looked in " : ", ", path->folders->pdata[i], "");
  if (path->passed_over)
    append_printable(message, "; not in \"", path->passed_over,
                     "\", since CAROM_PLUGIN_PATH takes only absolute folders");
  g_set_error_literal(error, CAROM_ERROR, CAROM_ERROR_PLUGIN, message->str);
}

const CaromPluginInfo *carom_registry_find(CaromRegistry *registry, const char *name,
                                           GError **error)
{
  const CaromPluginInfo *plugin = obtain(registry, name, NULL, NULL);

  if (plugin)
    return plugin;

  g_autoptr(GPtrArray) files = search_path_files(&registry->path, name);

  if (files->len == 0) {
    report_missing(registry, name, error);
    return NULL;
  }

  g_autofree char *file = carom_printable(files->pdata[0]);

  plugin = obtain(registry, name, files->pdata[0], error);
  if (!plugin)
    g_prefix_error(error, "the plugin %s was rejected: ", file);
  return plugin;
}
