#include "player/watcher.h"

#include <stdlib.h>

/* Editors and linkers write in several steps. */
enum { STILL_MILLISECONDS = 150 };

struct Watcher {
  GHashTable *monitors; /* by path */
  guint timer;
  void (*func)(void *data);
  void *data;
};

static void monitor_free(void *monitor)
{
  g_file_monitor_cancel(monitor);
  g_object_unref(monitor);
}

Watcher *watcher_new(void (*func)(void *data), void *data)
{
  Watcher *watcher = g_new0(Watcher, 1);
  watcher->monitors = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, monitor_free);
  watcher->func = func;
  watcher->data = data;
  return watcher;
}

void watcher_free(Watcher *watcher)
{
  g_clear_handle_id(&watcher->timer, g_source_remove);
  g_hash_table_unref(watcher->monitors);
  g_free(watcher);
}

static gboolean on_still(void *data)
{
  Watcher *watcher = data;
  watcher->timer = 0;
  watcher->func(watcher->data);
  return G_SOURCE_REMOVE;
}

static void on_file_changed(Watcher *watcher, GFile *file, GFile *other, GFileMonitorEvent event)
{
  if (event == G_FILE_MONITOR_EVENT_ATTRIBUTE_CHANGED)
    return;
  g_clear_handle_id(&watcher->timer, g_source_remove);
  watcher->timer = g_timeout_add(STILL_MILLISECONDS, on_still, watcher);
}

static void on_folder_changed(Watcher *watcher, GFile *file, GFile *other, GFileMonitorEvent event)
{
  if (g_str_has_suffix(g_file_peek_path(file), ".so"))
    on_file_changed(watcher, file, other, event);
}

static void add_monitor(Watcher *watcher, const char *path)
{
  if (g_hash_table_contains(watcher->monitors, path))
    return;
  g_autoptr(GFile) file = g_file_new_for_path(path);
  GFileMonitor *monitor = g_file_monitor(file, G_FILE_MONITOR_NONE, NULL, NULL);
  if (!monitor)
    return;

  GCallback handler = g_file_test(path, G_FILE_TEST_IS_DIR) ? G_CALLBACK(on_folder_changed)
                                                            : G_CALLBACK(on_file_changed);
  g_signal_connect_swapped(monitor, "changed", handler, watcher);
  g_hash_table_insert(watcher->monitors, g_strdup(path), monitor);
}

void watcher_add(Watcher *watcher, const char *path)
{
  add_monitor(watcher, path);

  /* A monitor does not follow a symbolic link, and an editor does. */
  g_autofree char *target = realpath(path, NULL);
  if (target)
    add_monitor(watcher, target);
}
