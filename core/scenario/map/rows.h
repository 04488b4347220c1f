/* A map that is typed as text. */
#pragma once

#include "scenario/map/entry.h"

/* Adds the objects of a map's `rows`, by its `legend` and `cell`. */
void read_map_rows(MapBuilder *builder);
