/* Projects from LDtk. */
#pragma once

#include "maps/files.h"
#include "maps/level.h"

/* Fills a new level from the one of a project that `name` names, or from the first if that is
 * absent. It is sound only if no error was reported. */
void ldtk_read(MapFiles *files, Value project, Value name, Level *level);
