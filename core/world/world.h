/* A world: its state, its settings, and the working room of each stage of a tick. */
#pragma once

#include "base/crew.h"
#include "base/heap.h"
#include "base/sort.h"
#include "policy/blueprint.h"
#include "policy/matrix.h"
#include "space/index.h"
#include "world/state.h"

#include <carom/query.h>
#include <carom/world.h>

/* A straight stretch of a move: at time t an object is at from + motion * (t - since).
 * After a bounce off an edge, `from` is a mirror image of where it was. */
typedef struct {
  Vec from, motion;
  double since;
} Path;

/* The path of an object that was pushed, aimed or deflected, or given a velocity for next time. */
typedef struct {
  Slot slot;
  Path path;
  Vec end;
  uint32_t deflections;
  bool unswept; /* it is in Move.deflected */
} Course;

typedef struct {
  bool under_way, done; /* between ticks the last is done */
  double time;
  size_t movers; /* as it began */
  ARRAY(Course) courses;
  Slots deflected; /* whose new paths have yet to be swept */
} Move;

/* Each object's contacts as a linked list, made only in a tick that needs it. Links count from 1.
 */
typedef struct {
  ARRAY(uint32_t) first; /* by slot */
  ARRAY(Pair) next;      /* by contact: the next of a's, and of b's */
} Links;

typedef struct {
  uint32_t kinds;
  CaromListener hear;
  void *data;
} Listener;

typedef struct {
  uint32_t kinds; /* that anyone listens for */
  ARRAY(Listener) listeners;
  ARRAY(CaromEvent) recorded;
  size_t polled;
  char *polled_note; /* the text of the last event polled, if that was a note */
} Audience;

typedef struct {
  CaromId first, second;
  CaromApproachFunc tell;
  void *data;
  double until; /* the time up to which this move has been looked at */
  bool seen;
  CaromTouch closest;
} Watch;

struct CaromWorld {
  CaromScenario *scenario;
  const Model *model;
  const Policy *policy;
  Vec period; /* the size if the edges wrap, and otherwise zeros */

  int64_t last_tick;
  uint64_t max_objects, max_contacts;
  bool portable;

  State state;

  bool busy; /* the core is at work, so the caller is a hook or a listener */
  bool stopped;
  GError *error;

  Matrix *matrix;
  Crew *crew;
  Sorter sorter;
  Heap cues; /* the script's actions that are still to come */
  Move move;
  struct Finder *finder;
  Contacts parted; /* last tick's, while this tick's are merged with them */
  Links links;
  Heap agenda; /* what deflections add to this tick's meetings */
  Index *nearby;
  bool nearby_is_current;
  Refs neighbours;

  ARRAY(Hit) hit_queue;
  bool hurting;
  uint64_t hits_this_tick;
  Slots dead; /* and not yet removed */

  struct Call *call;     /* the innermost running hook */
  ARRAY(void *) answers; /* to running hooks' queries */
  Audience audience;
  Watch watch;
};

/* Stops the run, unless it has stopped. The error names the tick, the running rule if there is one,
 * and the object `about`, or with 0 the running hook's. */
void world_stop(CaromWorld *world, CaromError code, CaromId about, const char *format, ...)
    G_GNUC_PRINTF(4, 5);

/* The same, over a rule that is not running. */
void world_stop_over(CaromWorld *world, CaromError code, const Rule *rule, Slot slot,
                     const char *format, ...) G_GNUC_PRINTF(5, 6);

/* Notes why an embedder's call was refused, and returns false. */
bool world_refuse(CaromWorld *world, const char *format, ...) G_GNUC_PRINTF(2, 3);

static inline int64_t world_tick(const CaromWorld *world)
{
  return world->state.progress.tick;
}

static inline const char *world_text(const CaromWorld *world, CaromName name)
{
  return names_text(world->state.names, name);
}

static inline const Type *world_type(const CaromWorld *world, Slot slot)
{
  return &world->model->types.items[world->state.store.type[slot]];
}

static inline const Roster *world_roster(const CaromWorld *world, Slot slot)
{
  return matrix_roster(world->matrix, world->state.store.type[slot]);
}

static inline const Cell *world_cell(const CaromWorld *world, Slot lower, Slot higher)
{
  const uint16_t *types = world->state.store.type;

  return matrix_cell(world->matrix, types[lower], types[higher]);
}

static inline bool is_in_range(double number)
{
  return fabs(number) <= MAX_MAGNITUDE;
}

static inline bool vec_is_in_range(Vec v)
{
  return is_in_range(v.x) && is_in_range(v.y);
}
