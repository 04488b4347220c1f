/* A map that is typed as `rows`, as cells that can be changed. */
#pragma once

#include "text/tree.h"

typedef struct {
  int column, row;
} Cell;

typedef struct {
  guint entry; /* of `objects`, from 0 */
  const Tree *legend;
  CaromVec corner, cell;
  int columns, rows;

  /* Every character of every text, line breaks too, with a NULL after each text of a list. */
  GPtrArray *characters;
  GArray *row_starts;
  bool is_list;
} CellMap;

/* NULL unless that entry of a scenario's tree is such a map. The tree must outlive it. */
CellMap *cell_map_new(const Tree *scenario, guint entry);
void cell_map_free(CellMap *map);

/* The last such map that has a cell at a point, and in its legend `character` unless that is NULL.
 */
CellMap *cell_map_at(const Tree *scenario, CaromVec point, const char *character);

/* The cell at a point. False if that is outside the map. */
bool cell_map_locate(const CellMap *map, CaromVec point, Cell *cell);

/* The character of a cell, or NULL if that stands for nothing. */
const char *cell_map_get(const CellMap *map, Cell cell);

/* Puts a character of the legend in a cell, or with NULL empties it. One whose entry has a name
 * leaves any other cell that it is in. False if nothing changed. */
bool cell_map_set(CellMap *map, Cell cell, const char *character);

/* The path and the value of a setting that gives the map its present cells. */
char *cell_map_path(const CellMap *map);
char *cell_map_value(const CellMap *map);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CellMap, cell_map_free)
