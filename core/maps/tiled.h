/* Maps from Tiled. */
#pragma once

#include "maps/files.h"
#include "maps/level.h"

/* Fills a new level from a map's tree. It is sound only if no error was reported. */
void tiled_read(MapFiles *files, Value map, Level *level);
