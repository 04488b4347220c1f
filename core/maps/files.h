/* The files of a scenario's maps: finding them, and reading each once. */
#pragma once

#include "maps/tree.h"

typedef struct {
  Trees trees;
  GPtrArray *sources; /* each file that was read, in order */
  uint64_t bytes;     /* of them all */
  GHashTable *roots;  /* from a file's identity to its tree, or to NULL if it has none */
  GHashTable *levels; /* from a tree and a level's name to the Level, likewise */
} MapFiles;

void map_files_init(MapFiles *files, YamlParser *yaml);
void map_files_clear(MapFiles *files);

/* The tree of a file, whose `node` is NULL if it was reported that there is none. `noun` is such as
 * "tileset". With no source to `blame`, errors are at the file itself. */
Value map_files_read(MapFiles *files, const char *path, const char *noun, Spot blame);

/* The same for the file that a value names, relative to the file that the value is in. */
Value map_files_follow(MapFiles *files, Value path, const char *noun);

/* As carom_is_map_file() has it. It reads the source if it must. */
bool source_is_map(Source *source);
