/* What people draw in an editor, and the shapes that it makes. */
#pragma once

#include "geometry/shape.h"
#include "yaml/report.h"

typedef enum {
  FIGURE_POINT,
  FIGURE_BOX,
  FIGURE_ELLIPSE,
  FIGURE_CAPSULE,
  FIGURE_POLYGON,
  FIGURE_POLYLINE,
} FigureKind;

typedef struct {
  FigureKind kind;
  Spot spot;
  Vec at; /* its centre, or the origin of its points; it turns about this */
  double angle;
  Vec size;
  const Vec *points;
  uint32_t count;
} Figure;

/* An affine map: where the two unit vectors and the origin go. */
typedef struct {
  Vec x, y, origin;
} Affine;

#define AFFINE_IDENTITY ((Affine){{1, 0}, {0, 1}, {0, 0}})

/* Figures, none of them a point, as they are flipped, stretched and moved together. */
typedef struct {
  const Figure *figures;
  uint32_t count;
  Affine transform;
} Drawing;

/* The most corners that a figure's shape can have. */
uint32_t figure_corners(const Figure *figure);

/* A shape with a part for each figure or edge; or NULL, having reported why there is none. */
CaromShape *drawing_shape(const Drawing *drawing, Report *report);

static inline Vec affine_way(const Affine *transform, Vec way)
{
  return vec_along(vec_scale(transform->x, way.x), transform->y, way.y);
}

static inline Vec affine_point(const Affine *transform, Vec point)
{
  return vec_add(transform->origin, affine_way(transform, point));
}
