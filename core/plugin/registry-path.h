/* The folders in which plugins are looked for. All are absolute, and none is there twice. */
#pragma once

#include <carom/base.h>

typedef struct {
  GPtrArray *folders;
  unsigned added;    /* how many at the front a caller added */
  char *passed_over; /* a relative entry of $CAROM_PLUGIN_PATH, to own up to in errors; or NULL */
} SearchPath;

/* The standard folders. */
void search_path_init(SearchPath *path);
void search_path_clear(SearchPath *path);

/* Adds a folder ahead of the standard ones. */
void search_path_add(SearchPath *path, const char *folder);

/* The path of each file of a plugin, in search order. */
GPtrArray *search_path_files(const SearchPath *path, const char *name);

/* Adds to a set, which takes them, the names of all files that end as a plugin's does. */
void search_path_collect_names(const SearchPath *path, GHashTable *names);
