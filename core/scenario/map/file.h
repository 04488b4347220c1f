/* A map that was drawn in an editor. */
#pragma once

#include "scenario/map/entry.h"

/* The level that a map's `file` and `level` name; or NULL, after an error. */
const Level *open_map_file(Reader *reader, Value map);

/* Adds the objects of a map's `file`, by its `layers` and `classes`. */
void read_map_file(MapBuilder *builder);
