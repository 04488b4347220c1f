/* Finding the scenarios that `carom test` is to run. */
#pragma once

#include "common/setup.h"

typedef struct {
  GPtrArray *paths;     /* in the order given; a folder's by name */
  GHashTable *named;    /* those of the paths that were given by name */
  GHashTable *includes; /* the real paths of what they include, once someone has asked */
} TestFiles;

/* Takes each file as it is, and searches each folder. FALSE once it has said what is wrong. */
gboolean test_files_find(TestFiles *files, char **paths);

/* Whether a file was found in a folder and is included by another of the files. */
gboolean test_files_is_part(TestFiles *files, Setup *setup, const char *path);

/* Every file that the tests read, NULL-terminated. Free the array alone, with g_free(). */
const char **test_files_inputs(TestFiles *files, Setup *setup);

void test_files_clear(TestFiles *files);
