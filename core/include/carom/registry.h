/* Finding and loading plugins. Plugins are native code, and are trusted as such.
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
} CaromPluginInfo;

/* A registry that searches, in order: folders added with carom_registry_add_path(),
 * $CAROM_PLUGIN_PATH, carom/plugins in the user's data folder, and the library's own plugins. */
CAROM_EXPORT CaromRegistry *carom_registry_new(void);

/* Takes and gives up a reference. Each scenario holds one. */
CAROM_EXPORT CaromRegistry *carom_registry_ref(CaromRegistry *registry);
CAROM_EXPORT void carom_registry_unref(CaromRegistry *registry);

/* Adds a folder to search, after those added before it and ahead of all the standard ones. */
CAROM_EXPORT void carom_registry_add_path(CaromRegistry *registry, const char *folder);

/* Registers a plugin of this process, which shadows any file of its name. The descriptor's strings
 * must outlive the registry. Its hooks get `user_data`. Fails if the descriptor is unsound. */
CAROM_EXPORT gboolean carom_registry_add(CaromRegistry *registry, const CaromPlugin *plugin,
                                         void *user_data, GError **error);

/* The plugin of a name, loaded on first use. The error says where the registry looked, or why the
 * file that it found was rejected. */
CAROM_EXPORT const CaromPluginInfo *carom_registry_find(CaromRegistry *registry, const char *name,
                                                        GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CaromRegistry, carom_registry_unref)

G_END_DECLS

#endif
