/* From the tree of a map's file to a level. */
#pragma once

#include "maps/files.h"
#include "maps/level.h"

/* The level of a file, which lasts as long as `files`; or NULL, if the tree is absent or after an
 * error. `name` chooses one of an LDtk project's, and is a scalar or absent. */
const Level *level_open(MapFiles *files, Value root, Value name);
