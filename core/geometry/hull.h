/* Two convex pieces reduced to one: the places where the second's centre, seen from the first's,
 * makes them touch (their Minkowski difference). Every question about the pair is then a question
 * about a point, or a ray, and one rounded convex polygon. */
#pragma once

#include "geometry/pose.h"

#include <float.h>

#define NEVER INFINITY

typedef struct {
  uint32_t count;
  double radius;
  Vec corners[2 * MAX_CORNERS + 1]; /* the first comes again after the last */
} Hull;

typedef struct {
  double gap; /* negative inside */
  Vec normal; /* outward */
  bool at_corner;
} Nearest;

void hull_make(Hull *hull, const Pose *a, const Piece *piece_a, const Pose *b,
               const Piece *piece_b);

/* The same, but a first piece that has no thickness is given a little. */
void hull_make_thick(Hull *hull, const Pose *a, const Piece *piece_a, const Pose *b,
                     const Piece *piece_b);

static inline Vec hull_edge(const Hull *hull, uint32_t edge)
{
  return vec_sub(hull->corners[edge + 1], hull->corners[edge]);
}

/* Whether a point is at most `within` from the hull. */
bool hull_holds(const Hull *hull, Vec point, double within);

/* When a point that the hull does not hold first comes `within`, from 0 to 1; or NEVER. */
double hull_entry(const Hull *hull, Vec point, Vec travel, double within);

/* How a point stands to the nearest of the outline. */
Nearest hull_nearest(const Hull *hull, Vec point);

/* When a point first lies in a circle about the origin, from 0 to 1; or NEVER. It has no branches,
 * so that a loop of it becomes vector code. */
static inline double circle_entry(Vec point, Vec travel, double radius)
{
  double closing = -vec_dot(point, travel), aside = vec_cross(point, travel);
  double outside = vec_dot(point, point) - radius * radius;
  double discriminant = radius * radius * vec_dot(travel, travel) - aside * aside;

  /* The form of the smaller root in which nothing cancels. */
  double time =
      (outside + fabs(outside)) / 2 / (fabs(closing) + sqrt(fabs(discriminant)) + DBL_MIN);

  return time + ((outside <= 0) | ((closing > 0) & (discriminant >= 0) & (time <= 1)) ? 0 : NEVER);
}
