/* Two posed shapes in straight motion: when they meet, and how they stand. */
#pragma once

#include "geometry/pieces.h"

/* A pair this near to touching has not parted, so that rounding never restarts a contact. */
#define SLACK 1e-6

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

/* The middle of where two pieces face each other along a normal, from a's centre. */
Vec approach_point(const Approach *approach, const Piece *a, const Piece *b, Vec offset,
                   Vec normal);

/* The time at which the gap is least. */
double approach_closest(const Approach *approach);
