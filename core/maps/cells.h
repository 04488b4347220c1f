/* The data of a tile layer, in each of its encodings. */
#pragma once

#include "maps/tree.h"

typedef struct {
  const char *layer;                  /* its name, for messages */
  const char *encoding, *compression; /* each as Tiled names it, or NULL */
  uint32_t columns, rows;
} CellFormat;

/* Reads the size of a rectangle of cells from two keys, and counts it toward the limit. */
bool cells_measure(Trees *trees, Value map, const char *columns, const char *rows,
                   CellFormat *format);

/* The number in each cell, row by row, to be freed with g_free(); or NULL, having reported why. It
 * never decompresses more than the cells hold. */
uint32_t *cells_decode(Value data, const CellFormat *format);
