/* Two posed shapes in straight motion: when they meet, and how they stand. */
#pragma once

#include "geometry/hull.h"

/* A pair this near to touching has not parted, so that rounding never restarts a contact. */
#define SLACK 1e-6

typedef struct {
  Pose a, b;
  Vec offset; /* from a's centre to b's, at time 0 */
  Vec travel; /* how that changes by time 1 */
  Vec period; /* the size of a wrapped world, in which b repeats for ever; or zeros */
} Approach;

typedef struct {
  double time; /* from 0 to 1, or NEVER */
  bool held;   /* the two had not parted: see each function */
} Meeting;

/* When the gap is first at most `within`. Held if at time 0 it is at most `within` + SLACK. */
Meeting approach_meet(const Approach *approach, double within);

/* When two pieces first meet that are apart at time 0. Held if others have touched all along. */
Meeting approach_meet_anew(const Approach *approach, double within);

/* The gap at time 0; negative if they overlap. */
double approach_gap(const Approach *approach);

/* How they stand at time 0, from a's centre. Of the pieces that are `within`, it takes those that
 * close fastest, and if there are none, the nearest. */
CaromTouch approach_touch(const Approach *approach, double within);

/* The time at which the gap is least. */
double approach_closest(const Approach *approach);

/* The shortest of the offsets that stand for the same place. */
static inline Vec nearest_image(Vec offset, Vec period)
{
  if (period.x > 0 && fabs(offset.x) > period.x / 2)
    offset.x -= period.x * floor(offset.x / period.x + 0.5);
  if (period.y > 0 && fabs(offset.y) > period.y / 2)
    offset.y -= period.y * floor(offset.y / period.y + 0.5);
  return offset;
}
