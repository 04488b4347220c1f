#include "geometry/circles.h"

#include "base/vector.h"
#include "geometry/hull.h"

static ALWAYS_INLINE void sweep(CirclePairs *pairs, size_t count)
{
  for (size_t i = 0; i < count; i++)
    pairs->time[i] = circle_entry((Vec){pairs->x[i], pairs->y[i]},
                                  (Vec){pairs->travel_x[i], pairs->travel_y[i]}, pairs->reach[i]);
}

WIDE static void sweep_wide(CirclePairs *pairs, size_t count)
{
  sweep(pairs, count);
}

void circles_sweep(CirclePairs *pairs, size_t count, bool portable)
{
  if (can_go_wide(portable))
    sweep_wide(pairs, count);
  else
    sweep(pairs, count);
}
