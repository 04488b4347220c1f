/* Two posed shapes in straight motion, taken a pair of convex pieces at a time. */
#pragma once

#include "geometry/hull.h"

typedef struct {
  Pose a, b;
  Vec offset; /* from a's centre to b's, at time 0 */
  Vec travel; /* how that changes by time 1 */
  Vec period; /* the size of a wrapped world, in which b repeats for ever; or zeros */
} Approach;

/* A visit to each pair of pieces, in each image of b, that may come within `margin`. */
typedef struct Visitor {
  const Approach *approach;
  Vec travel;
  double margin; /* a visit may shrink it, or end them all with a negative one */
  void (*visit)(struct Visitor *visitor, const Hull *hull, Vec offset);
  bool thickens; /* its hulls are hull_make_thick()'s */
  const Piece *a, *b;
} Visitor;

void pieces_visit(Visitor *visitor);

/* No less than the gap at time 0, or than 0. As a first margin, it spares a search for the nearest
 * pieces from creeping up on them along a chain. */
double pieces_gap_bound(const Approach *approach);

/* The first and last whole periods that bring a span of offsets within `reach` of 0. */
static inline void image_range(double low, double high, double reach, double period, int range[2])
{
  /* Far more than the limit on wrapping allows, but short of a search that never ends. */
  const double most = 512;

  range[0] = (int)greater(ceil((-reach - high) / period), -most);
  range[1] = (int)lesser(floor((reach - low) / period), most);
}

/* The shortest of the offsets that stand for the same place. */
static inline Vec nearest_image(Vec offset, Vec period)
{
  if (period.x > 0 && fabs(offset.x) > period.x / 2)
    offset.x -= period.x * floor(offset.x / period.x + 0.5);
  if (period.y > 0 && fabs(offset.y) > period.y / 2)
    offset.y -= period.y * floor(offset.y / period.y + 0.5);
  return offset;
}

/* If both shapes are boxes with level sides in a world that does not wrap, as most of a level is,
 * sets `hull` to the offsets at which they touch. */
static inline bool approach_of_boxes(const Approach *approach, Box *hull)
{
  const Pose *a = &approach->a, *b = &approach->b;

  if (!pose_is_level_box(a) || !pose_is_level_box(b) || approach->period.x > 0)
    return false;

  Box first = pose_level_box(a), second = pose_level_box(b);

  *hull = (Box){vec_sub(first.low, second.high), vec_sub(first.high, second.low)};
  return true;
}
