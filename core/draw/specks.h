/* A layer of pixels for objects too small to have a shape, which is far cheaper than paths. */
#pragma once

#include "painter.h"

typedef struct {
  cairo_surface_t *surface; /* made on first use */
  uint32_t *pixels;
  int width, height, stride; /* in its own pixels */
  double scale;              /* its own pixels to one of the picture's */
  bool blends;
} Specks;

/* A clear layer as large as the picture, and as fine as its target. */
Specks specks_new(const Painter *painter);

/* Adds a dot, which is never less than a pixel. */
void specks_add(Specks *specks, CaromVec at, double radius, CaromColor color);

/* Adds a box with level sides, on whole pixels, so that two that touch leave no seam. It is never
 * less than a pixel. */
void specks_add_box(Specks *specks, CaromVec at, CaromVec half, CaromColor color);

/* Adds a disc with a solid rim, and an inside of some opacity. */
void specks_add_ring(Specks *specks, CaromVec at, double radius, CaromColor color, double fill);

/* Paints the layer and frees it. */
void specks_finish(Specks *specks, const Painter *painter);
