/* A grid of values, painted as colours. */
#pragma once

#include "shared/chart/chart.h"

typedef struct {
  GArray *columns, *rows; /* a double for each, from the left and from the bottom */
  double *values;         /* row by row; NaN for a cell that has none */
  Axis scale;             /* of the colours */
} HeatMap;

/* Takes a reference to each array. The values begin as NaN. */
HeatMap *heat_map_new(GArray *columns, GArray *rows);
void heat_map_free(HeatMap *map);

/* Sets the scale to hold all the values. */
void heat_map_fit(HeatMap *map);

/* The room needed left of the cells, for the rows' labels, and right of them, for the scale. */
double heat_map_left(Pen pen, const HeatMap *map);
double heat_map_right(Pen pen, const HeatMap *map);

/* Paints the cells in `area`, and the labels and the scale outside it. */
void heat_map_paint(Pen pen, const HeatMap *map, Rect area);
