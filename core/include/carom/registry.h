/* Finding and loading plugins.
 *
 * The plugin NAME is the file NAME.so, which exports carom_plugin_NAME, with _ for each -, and is
 * trusted as native code; or else NAME.lua, which runs in a sandbox. Of the files of one name only
 * the first in the search order is ever opened, even if it is rejected. A bundled plugin that is
 * newer than version 1 gives way to any other of its name, so an upgrade never replaces one.
 *
 * Set a registry up on one thread. After that any threads may load scenarios from it at once. */
#ifndef CAROM_REGISTRY_H
#define CAROM_REGISTRY_H

#include <carom/base.h>

G_BEGIN_DECLS

/* A usable plugin. It lasts as long as its registry. */
typedef struct {
  const char *name;              /* as files write it */
  const char *file;              /* NULL if it was registered in-process */
  const CaromPlugin *descriptor; /* checked, at today's size, with names as files write them */
  void *user_data;
  bool bundled; /* it is a library in the folder of those that come with Carom */
} CaromPluginInfo;

typedef enum {
  CAROM_LISTED_USABLE,
  CAROM_LISTED_REJECTED, /* the file is no sound plugin */
  CAROM_LISTED_SHADOWED, /* another of its name comes first */
} CaromListedStatus;

/* A file in the search path, or a plugin that was registered in-process. */
typedef struct {
  CaromListedStatus status;
  const char *name;
  const char *file;              /* NULL if it was registered in-process */
  const char *reason;            /* why it is not usable, or NULL */
  const CaromPluginInfo *plugin; /* if it is usable, or NULL */
} CaromListedPlugin;

/* The numbers that a parameter takes. */
typedef struct {
  double min, max; /* an open end is infinite */
  bool above;      /* `min` itself is left out */
  bool infinite;   /* a file may write `infinite` */
} CaromRange;

/* ---- Setting up ------------------------------------------------------------------------------ */

/* A registry that searches, in order: folders added with carom_registry_add_path(), the absolute
 * ones in $CAROM_PLUGIN_PATH, carom/plugins in the user's data folder, and the library's own. */
CAROM_EXPORT CaromRegistry *carom_registry_new(void);

/* Takes and gives up a reference. Each scenario holds one. */
CAROM_EXPORT CaromRegistry *carom_registry_ref(CaromRegistry *registry);
CAROM_EXPORT void carom_registry_unref(CaromRegistry *registry);

/* Adds a folder to search, after those added before it and ahead of all the standard ones. A
 * relative one is made absolute now, and an empty one is passed over. */
CAROM_EXPORT void carom_registry_add_path(CaromRegistry *registry, const char *folder);

/* Registers a plugin of this process, which shadows any file of its name. The descriptor's strings
 * must outlive the registry. Its hooks get `user_data`. Fails if the descriptor is unsound, or if
 * the registry has already registered or loaded a plugin of that name that does not give way. */
CAROM_EXPORT gboolean carom_registry_add(CaromRegistry *registry, const CaromPlugin *plugin,
                                         void *user_data, GError **error);

/* Whether to open a private copy of each file from now on; off by default. A process that has a
 * library open is handed the old code when it opens that path again. So to pick up rebuilt plugins,
 * turn this on in every registry, and load the scenario again from a new one. */
CAROM_EXPORT void carom_registry_set_private_copies(CaromRegistry *registry, gboolean copy);

/* From now on, remembers each file that loading a scenario reads, includes and maps too. Later
 * loads get those bytes, whatever becomes of the file, so that one scenario can be loaded again and
 * again under other settings. Plugins are read only once in any case. */
CAROM_EXPORT void carom_registry_keep_files(CaromRegistry *registry);

/* What it has kept of one of a scenario's `files`, or NULL. The registry owns the bytes. */
CAROM_EXPORT GBytes *carom_registry_kept_file(CaromRegistry *registry, const char *path);

/* ---- Asking ---------------------------------------------------------------------------------- */

/* The plugin of a name, loaded on first use. The error gives the nearest name and where the
 * registry looked, or else why the file that it found was rejected. */
CAROM_EXPORT const CaromPluginInfo *carom_registry_find(CaromRegistry *registry, const char *name,
                                                        GError **error);

/* The same, as the rules in a scenario's file find a plugin: if the registry has none of that name,
 * or one that gives way, it is NAME.lua in that file's folder, and never native code. Such a plugin
 * is read once for each registry, and other folders' scenarios and the listings do not see it.
 * `scenario` may be NULL. */
CAROM_EXPORT const CaromPluginInfo *carom_registry_find_beside(CaromRegistry *registry,
                                                               const char *name,
                                                               const char *scenario,
                                                               GError **error);

/* The folders that it searches, in order, whether or not they exist. Free with g_strfreev(). */
CAROM_EXPORT char **carom_registry_folders(CaromRegistry *registry);

/* The sorted names of all that it could try to load. It loads none. Free with g_strfreev(). */
CAROM_EXPORT char **carom_registry_names(CaromRegistry *registry);

/* A CaromListedPlugin for each plugin and file of this name, or with NULL of every name: by name,
 * then in search order. It loads those that are not shadowed. Free with g_ptr_array_unref(). */
CAROM_EXPORT GPtrArray *carom_registry_list(CaromRegistry *registry, const char *name);

/* Reads the range of a checked descriptor's number, integer, point or amount. Any other parameter
 * has the range of all finite numbers. */
CAROM_EXPORT CaromRange carom_param_range(const CaromParam *param);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CaromRegistry, carom_registry_unref)

G_END_DECLS

#endif
