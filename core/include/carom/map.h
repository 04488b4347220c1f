/* Levels that were drawn in Tiled or LDtk, and a scenario to start from for one. */
#ifndef CAROM_MAP_H
#define CAROM_MAP_H

#include <carom/base.h>

G_BEGIN_DECLS

/* Whether a file is meant as a map, and not as a scenario: its name ends in .tmx, .tmj, .ldtk or
 * .ldtkl, or it ends in .json or .xml and the file has the marks of one. It may still be unsound.
 */
CAROM_EXPORT gboolean carom_is_map_file(const char *path);

/* The text of a scenario that shows a map, with a type for each of its layers and classes, and
 * comments on what to do next. Free it with g_free().
 *
 * `level` names one of an LDtk project's, or is NULL for the first. `scenario_path` is the file
 * that the text is for, from which it names the map; NULL stands for one in the current folder. To
 * show a map with no file of its own, pass `path` both here and as the name to
 * carom_scenario_parse().
 *
 * On failure it returns NULL, with an error such as carom_scenario_load() gives. */
CAROM_EXPORT char *carom_map_import(const char *path, const char *level, const char *scenario_path,
                                    GError **error);

G_END_DECLS

#endif
