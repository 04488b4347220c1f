/* Tells when any of a scenario's files or plugins has been saved. */
#pragma once

#include <gio/gio.h>

typedef struct Watcher Watcher;

/* `func` is called once the files have been still for a moment. */
Watcher *watcher_new(void (*func)(void *data), void *data);
void watcher_free(Watcher *watcher);

/* Watches a file, which need not exist, or the plugins in a folder. Twice is the same as once. */
void watcher_add(Watcher *watcher, const char *path);
