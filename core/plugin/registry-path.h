/* The folders in which plugins are looked for. All are absolute, and none is there twice. */
#pragma once

#include "yaml/kept-files.h"

#include <carom/base.h>

typedef struct {
  GPtrArray *folders;
  unsigned added;    /* how many at the front a caller added */
  char *own;         /* the library's own, wherever that is in the order; or NULL */
  char *passed_over; /* a relative entry of $CAROM_PLUGIN_PATH, to own up to in errors; or NULL */
} SearchPath;

/* The standard folders. */
void search_path_init(SearchPath *path);
void search_path_clear(SearchPath *path);

/* Adds a folder ahead of the standard ones. */
void search_path_add(SearchPath *path, const char *folder);

/* Whether a plugin's file, which may be NULL, is a bundled one. */
bool search_path_is_own(const SearchPath *path, const char *file);

/* Whether a plugin's file, which may be NULL, is a bundled one that any other of its name comes
 * before. Those that are newer than version 1 are, since users may have had the name first. */
bool search_path_gives_way(const SearchPath *path, const char *name, const char *file);

/* The path of each file of a plugin, in search order. In one folder, a library comes first. */
GPtrArray *search_path_files(const SearchPath *path, const char *name);

/* Adds to a set, which takes them, the names of all files that end as a plugin's does. */
void search_path_collect_names(const SearchPath *path, GHashTable *names);

/* The Lua file of a plugin that lies beside a scenario's file, or NULL. No library is ever looked
 * for there. Free it with g_free(). */
char *search_path_beside(KeptFiles *kept, const char *scenario, const char *name);

/* Adds to a list, which takes them, the names of all such files. */
void search_path_collect_beside(const char *scenario, GPtrArray *names);
