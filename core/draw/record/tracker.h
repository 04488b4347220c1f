/* Listens to a world, and remembers what a picture should show of its events. */
#pragma once

#include "family.h"

/* An object that died on the move, as it was then. */
typedef struct {
  CaromObject object;
  double time;
  Linkage linkage; /* of a part, with its arms in EventTracker.dead_arms */
} DeadObject;

typedef struct {
  CaromWorld *world;
  CaromColor *colors; /* by type */
  int64_t mark_ticks; /* how long a mark lasts */
  bool sweeps_turns;
  uint32_t show;
  GArray *marks;
  int64_t tick; /* that the next three are of */
  GArray *bends, *dead_objects, *dead_arms;
  struct RecentMark *recent_marks;
} EventTracker;

/* Starts listening. The tracker must stay at this address until it is cleared. */
void tracker_init(EventTracker *tracker, CaromWorld *world, uint32_t show);
void tracker_clear(EventTracker *tracker);

void tracker_set_show(EventTracker *tracker, uint32_t show);
void tracker_forget(EventTracker *tracker);

/* Drops what is too old to matter in this tick. */
void tracker_advance(EventTracker *tracker, int64_t tick);

static inline CaromColor tracker_color(const EventTracker *tracker, const CaromObject *object)
{
  return object->color ? object->color : tracker->colors[object->type];
}
