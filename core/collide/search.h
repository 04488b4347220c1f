/* The queries, for plugins and embedders alike. Each fills `finds`, which the caller frees. */
#pragma once

#include "collide/nearby.h"

typedef ARRAY(CaromFind) Finds;

/* Whether a point can be asked about. Those far past the limit on positions cannot. */
static inline bool search_can_reach(Vec point)
{
  return fabs(point.x) <= 8 * MAX_MAGNITUDE && fabs(point.y) <= 8 * MAX_MAGNITUDE;
}

void search_all(Nearby *nearby, const CaromSelector *among, Finds *finds);

/* `radius` and `range` may be infinite; a negative one finds nothing. */
void search_circle(Nearby *nearby, const CaromSelector *among, Vec centre, double radius,
                   Finds *finds);

typedef struct {
  const CaromSelector *among;
  Vec to;
  double range;
  uint64_t most;
  CaromName except_team; /* or 0 */
} NearestQuery;

/* By distance, and then id. Over many calls the cost follows the answers, and not the size of the
 * world or how far off they are. */
void search_nearest(Nearby *nearby, const NearestQuery *query, Finds *finds);

void search_box(Nearby *nearby, const CaromSelector *among, Vec low, Vec high, Finds *finds);

/* By distance, and then id. */
void search_sort_by_distance(Finds *finds);
