/* When two shapes meet that turn as they travel.
 *
 * There is no closed form, so this advances by steps in which they surely do not. It never misses a
 * meeting. It stops within 1e-9 of touching, or far from the origin within rounding of that. */
#pragma once

#include "geometry/approach.h"

/* An offset that turns about its start, in degrees a tick, and is as given at time 0. */
typedef struct {
  Vec offset;
  double rate;
} Arm;

/* A shape that turns about its centre, which is at the end of some arms. */
typedef struct {
  const CaromShape *shape;
  double scale;
  double angle, rate; /* the angle at time 0 */
  const Arm *arms;
  uint32_t arm_count;
} Turner;

typedef struct {
  Turner a, b;
  Vec offset, motion; /* from the start of a's arms to that of b's, at time `from`; and a tick */
  double from, until;
  Vec period;
} Turning;

/* As approach_meet(), with the time as it is and not as a fraction. */
Meeting turning_meet(const Turning *turning, double within);

/* When pieces that are apart next meet, or those that touch have sunk further by a little: so
 * little that it happens about 16 times in a tick if they are left pressing. Held in the second
 * case. */
Meeting turning_meet_anew(const Turning *turning, double within);

/* How they stand at time `from`, with the travel of their centres in a tick. */
Approach turning_approach(const Turning *turning);

static inline double radians(double degrees)
{
  return degrees * (G_PI / 180);
}

/* Where the end of some arms is at a time, from their start. With `speed`, also its travel a tick.
 */
static inline Vec arms_at(const Arm *arms, uint32_t count, double time, Vec *speed)
{
  Vec at = {0, 0};

  for (uint32_t i = 0; i < count; i++) {
    Vec arm =
        time == 0 ? arms[i].offset : vec_turn(arms[i].offset, trig_direction(arms[i].rate * time));

    at = vec_add(at, arm);
    if (speed)
      *speed = vec_along(*speed, (Vec){-arm.y, arm.x}, radians(arms[i].rate));
  }
  return at;
}

/* What turning adds, at a time, to the travel of the bit of a shape that lies so far from its
 * centre. */
static inline Vec turner_speed_at(const Turner *turner, double time, Vec from_centre)
{
  Vec speed = vec_scale((Vec){-from_centre.y, from_centre.x}, radians(turner->rate));

  arms_at(turner->arms, turner->arm_count, time, &speed);
  return speed;
}
