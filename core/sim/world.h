/* A world: its state, its settings, and the working room of each stage of a tick. */
#pragma once

#include "base/heap.h"
#include "base/sort.h"
#include "collide/box-pairs.h"
#include "collide/find.h"
#include "geometry/surface.h"
#include "rules/matrix.h"
#include "rules/scenario.h"

#include <carom/query.h>
#include <carom/world.h>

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
  size_t unread_bytes; /* that the rest take */
  char *polled_note;   /* the text of the last event polled, if that was a note */
  ARRAY(void *) lent;  /* the pairs of those polled since the last step */
} EventBus;

typedef struct {
  CaromId first, second;
  CaromApproachFunc tell;
  void *data;
  double until; /* the time up to which this move has been looked at */
  bool seen;
  CaromTouch closest;
} PairWatch;

typedef struct {
  const Rule *rule;
  CaromAttemptFunc tell;
  void *data;
  int64_t met_at;   /* the last tick in which the rule had a pair */
  double least_gap; /* of the misses since */
} RuleWatch;

/* A hook's CaromCall, and what the host knows of it that the plugin cannot change. */
typedef struct Call {
  CaromCall open;
  CaromWorld *world;
  const Rule *rule;
  CaromHookKind hook;
  CaromId self;
  Pair sides;     /* in a hook about a contact; otherwise the first is NO_SLOT */
  Interval posed; /* as carom_pose_at() has set it; otherwise negative */
  bool acted;     /* it changed the world */
  bool declined;  /* but not in the way that the rule is for */
  struct Call *outer;
} Call;

#define MOVER_COLUMNS(X)                                                                           \
  X(CaromId, id)                                                                                   \
  X(Vec, at)                                                                                       \
  X(Vec, velocity)                                                                                 \
  X(Vec, motion) X(Vec, shown_motion) X(Box, box) X(uint8_t, flags) X(void *, state)

/* What a running `move` or `reroute` hook has been shown, and room for its questions. */
typedef struct {
  const MoveStage *stage;
  Slots slots;
  bool others_sleep;                                 /* none of its neighbours can be awake */
#define DECLARE_COLUMN(Type, name) ARRAY(Type) name; /* NOLINT(bugprone-macro-parentheses) */
  MOVER_COLUMNS(DECLARE_COLUMN)
#undef DECLARE_COLUMN

  ARRAY(Extent) extents;
  BoxPairs near;
  ARRAY(CaromPair) pairs;
  Slots candidates;
  ARRAY(CaromNeighbour) neighbours;
} Movers;

/* See memory.h. */
typedef struct {
  uint64_t limit;
  bool is_default;
  uint64_t credit;    /* what may be taken before the next count */
  uint64_t probed;    /* the system had room for a world of this size */
  uint64_t overdrawn; /* by a hook, since the limit stopped the run */
  void *stand_in;
} Memory;

/* Memory that a running hook was given. */
typedef struct {
  void *items;
  size_t total; /* its bytes, and those of all before it */
} Answer;

struct CaromWorld {
  CaromScenario *scenario;
  const Model *model;
  const RuleSet *rule_set;
  const CaromHost *host; /* for hooks to call */

  int64_t last_tick;
  uint64_t max_objects, max_contacts;
  Memory memory;
  bool portable;

  State state;

  bool busy; /* the core is at work, so the caller is a hook or a listener */
  bool stopped;
  GError *error;

  Matrix *matrix;
  GHashTable *named_selectors; /* by name: those that have been asked for; or NULL */
  ThreadPool *pool;
  Sorter sorter;
  Heap script_queue; /* the script's actions that are still to come */
  Move move;
  Movers movers;
  Nearby nearby;
  SurroundingsCache surroundings;
  Finder *finder;
  Contacts parted; /* last tick's, while this tick's are merged with them */
  ContactLinks links;
  Encounters met; /* in this tick, in any order */
  Heap impacts;   /* what deflections add to this tick's meetings */
  Work work;

  ARRAY(Hit) hit_queue;
  bool hurting;
  uint64_t hits_this_tick;
  Slots dead; /* and not yet removed */

  Call *call;            /* the innermost running hook */
  ARRAY(Answer) answers; /* to running hooks' queries */
  Surfaces surfaces;     /* the latest such answer */
  void **instances;      /* by Rule.instance */
  EventBus bus;
  PairWatch watch;
  RuleWatch rule_watch;
  struct Formulas *formulas;       /* NULL until one needs it; see compute.h */
  struct CaromChecks *checks;      /* the latest made, which saves include; or NULL */
  struct Renumbering *renumbering; /* while it opens a save */
  const CaromWorld *opener;        /* that is opening one, whose state this will take; or NULL */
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
  return state_type(&world->state, slot);
}

static inline const TypeRules *world_type_rules(const CaromWorld *world, Slot slot)
{
  return matrix_type_rules(world->matrix, world->state.store.type[slot]);
}

static inline const Cell *world_cell(const CaromWorld *world, Slot lower, Slot higher)
{
  const uint16_t *types = world->state.store.type;

  return matrix_cell(world->matrix, types[lower], types[higher]);
}

/* A contact's two objects as a rule's first and second side. */
static inline Pair pair_rule_sides(const PairRule *pair_rule, const Contact *contact)
{
  return pair_rule->swapped ? (Pair){contact->b, contact->a} : (Pair){contact->a, contact->b};
}

bool pair_rule_names(const CaromWorld *world, const PairRule *pair_rule, const Contact *contact);

/* Whether a run of a rule is for these two objects, and not just for their types. */
static inline bool pair_rule_is_for(const CaromWorld *world, const PairRule *pair_rule,
                                    const Contact *contact)
{
  return !pair_rule->subject.rule->has_names || pair_rule_names(world, pair_rule, contact);
}

/* The selector of "any", a type, a tag, or a name that an object has or is to have; otherwise NULL.
 * It lasts as long as the world. */
const CaromSelector *world_selector(CaromWorld *world, const char *text);

/* The first tick that an object added now would move in. */
static inline int64_t world_next_move(const CaromWorld *world)
{
  return world_tick(world) + (world->move.under_way || world->move.done);
}

/* The number of the rule whose hook is running, or 0. */
static inline uint32_t world_running_rule(const CaromWorld *world)
{
  return world->call ? world->call->rule->info.number : 0;
}

/* The types of which a `move` hook's neighbours can be: a part is no mover, whatever its type. */
static inline const CaromSelector *movers_neighbours(const CaromWorld *world,
                                                     const MoveStage *stage)
{
  return world->state.joints.count > 0 ? stage->others : stage->unmoved;
}
