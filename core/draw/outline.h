/* The outline of polygons that lie side by side: their edges, less those that two of them share.
 *
 * Corners are rounded to whole parts of a pixel, and from there on all is exact, so what is left
 * always joins up into closed loops. */
#pragma once

#include "painter.h"

typedef struct {
  GArray *ends;   /* of the edges, while polygons are being added */
  GArray *edges;  /* once it is closed */
  int32_t run[4]; /* a row of level boxes not yet among the ends: left, top, right, bottom */
  bool has_run;
  bool has_shared; /* some edge was shared */
} Outline;

Outline outline_new(void);
void outline_clear(Outline *outline);

/* Adds a clockwise polygon, in pixels, that has been cut to the picture. */
void outline_add(Outline *outline, const CaromVec *corners, size_t count);

/* Finds the edges. Nothing may be added after it. */
void outline_close(Outline *outline);

/* Adds a closed outline's loops to the current path. */
void outline_trace(const Outline *outline, cairo_t *cr);
