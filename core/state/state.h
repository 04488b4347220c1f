/* All that a world is between ticks, and so all that a snapshot holds. It has no pointer into
 * itself or into a world. */
#pragma once

#include "base/arena.h"
#include "geometry/pose.h"
#include "state/blocks.h"
#include "state/contact-list.h"
#include "state/image.h"
#include "state/shapes.h"

enum { EVENT_KINDS = 13 };
G_STATIC_ASSERT(CAROM_EVENT_BEND == 1 << (EVENT_KINDS - 1));

/* What a name stands for in a world. */
typedef struct {
  double counter;
  CaromId holder;
  int64_t pressed; /* the last tick in which the key went down */
  Vec axis;        /* an axis is a key that is held with a value */
  bool is_counter, held;
} Binding;

typedef struct {
  uint64_t random;
  uint64_t firings, acts;
} RuleRecord;

/* A CaromHit with no pointers. */
typedef struct {
  CaromOrigin from;
  CaromId target;
  double asked, amount, lost;
  CaromName kind;
  uint32_t rule;
} Hit;

typedef struct {
  CaromId id;
  CaromName cause;
  uint32_t rule;
  Hit hit; /* with no target unless a hit doomed it */
  CaromId agent;
} Doom;

typedef ARRAY(Doom) Dooms;

/* Who asked for a run of pending objects, which ends at the next batch's first id. */
typedef struct {
  CaromId first, parent;
  uint32_t rule;
} SpawnBatch;

/* What the next commit will do to an object. */
typedef struct {
  CaromId id;
  CaromType becomes; /* or 0, to be placed or attached */
  uint32_t rule;
  Vec at; /* for one that is attached, in its parent's frame, as is the angle */
  double angle;
  CaromId parent; /* or 0, to be set free */
  bool attaches;
  CaromId agent; /* of a becoming */
} Change;

/* How an object's next move will differ from its velocity. */
typedef struct {
  Slot slot;
  bool aimed; /* it goes to the target instead */
  Vec target, push;
  double pace;
} MoveRequest;

/* An object's place in a family. Links are numbers of joints, and 0 is none. */
typedef struct {
  Slot slot; /* NO_SLOT if it is free */
  uint32_t root, parent;
  uint32_t first_part, last_part, previous_part, next_part;

  /* A part, in its parent's frame. Its place is `at`, turned by `orbited`. */
  bool is_mirrored;
  Vec at;
  double angle, scale, spin, orbit, orbited;

  /* What follows from that, in the world: its way from its parent, and how fast that turns. */
  Vec offset;
  double swing;
} Joint;

typedef struct {
  CaromName key;
  bool down;
  Vec axis;
} Keystroke;

/* Two objects that were at hand in the last tick, and whose `admit` rules have a `chance`. */
typedef struct {
  CaromId a, b;  /* the lower first */
  int64_t since; /* the first tick of the unbroken run of such ticks */
} Encounter;

typedef ARRAY(Encounter) Encounters;

/* What a dead object last was, since a later hit's source or credit may be that. */
typedef struct {
  CaromId id;
  CaromType type;
  CaromName name;
} Identity;

/* The embedder's handle of a dead object, which a plugin means to pass to another. */
typedef struct {
  CaromId id;
  void *handle;
} KeptHandle;

typedef struct {
  bool started;
  int64_t tick;
  uint64_t seed;
  CaromName outcome;
  uint64_t totals[EVENT_KINDS];
} Progress;

/* The one list of a state's fields. Copying, freeing, sizing and hashing all follow it, so none can
 * miss one. A VALUE is plain data, and a LIST an array of such. A PART names the prefix of its own
 * _clear(), _copy() and _size(). */
#define STATE_FIELDS(VALUE, PART, LIST) USUAL_FIELDS(VALUE, PART, LIST) RARE_FIELDS(LIST)

#define USUAL_FIELDS(VALUE, PART, LIST)                                                            \
  VALUE(Progress, progress)                                                                        \
  PART(Store, image, store)                                                                        \
  PART(Names *, name_table, names)                                                                 \
  PART(OwnShapes, own_shapes, shapes)                                                              \
  PART(Blocks, blocks, blocks)                                                                     \
  PART(Arena, arena, plugin_states) /* it never grows while a hook runs */                         \
  PART(Arena, arena, extras)                                                                       \
  LIST(Contacts,                                                                                   \
       contacts) /* between ticks, by a, b and range; those that have ended may linger */          \
  LIST(ARRAY(uint64_t), rule_states)                                                               \
  LIST(ARRAY(RuleRecord), rules)                                                                   \
  LIST(ARRAY(Binding), bindings)   /* by name */                                                   \
  LIST(ARRAY(CaromName), counters) /* in order of first use */                                     \
  LIST(Dooms, dooms)                                                                               \
  LIST(Dooms, early_dooms)        /* of the pending, which must be added before they can die */    \
  LIST(ARRAY(SpawnBatch), spawns) /* the pending are the last slots */                             \
  LIST(ARRAY(Joint), joints)                                                                       \
  LIST(ARRAY(Change), changes)                                                                     \
  LIST(ARRAY(MoveRequest), requests)                                                               \
  LIST(ARRAY(Keystroke), keystrokes)

/* While one of these is empty, the hash is as if there were no such field. */
#define RARE_FIELDS(LIST)                                                                          \
  LIST(Encounters, encounters)    /* by a and b */                                                 \
  LIST(ARRAY(uint64_t), tallies)  /* of the events that each of Model.tallied has let through */   \
  LIST(ARRAY(Identity), departed) /* by id: the dead that one of those could ask about */          \
  LIST(ARRAY(KeptHandle), kept_handles) /* by id */

typedef struct {
  const Model *model;
#define DECLARE_FIELD(Type, name) Type name;
#define DECLARE_PART(Type, prefix, name) Type name;
  STATE_FIELDS(DECLARE_FIELD, DECLARE_PART, DECLARE_FIELD)
#undef DECLARE_PART
#undef DECLARE_FIELD
} State;

void state_init(State *state, const Model *model);
void state_clear(State *state);

/* The store's columns go by way of its image: see image_take() and image_apply(). */
void state_copy(State *state, const State *source);

/* About how many bytes a copy holds. */
size_t state_size(const State *state);

/* A name's binding, to change. Another call may move it. */
Binding *state_bind(State *state, CaromName name);

/* A name's binding, or zeros. */
static inline Binding state_binding(const State *state, CaromName name)
{
  return name < state->bindings.count ? state->bindings.items[name] : (Binding){0};
}

/* The object that holds a name, or last held it; or NO_SLOT. */
static inline Slot state_holder(const State *state, CaromName name)
{
  return store_find(&state->store, state_binding(state, name).holder);
}

/* The first slot of the pending objects, or the count. */
static inline Slot state_first_pending(const State *state)
{
  const Store *store = &state->store;

  if (state->spawns.count == 0)
    return store->count;
  return store->count - (Slot)(store->last_id - state->spawns.items[0].first + 1);
}

/* Where an id is, or belongs, in a list of structs that begin with one and are in that order. */
#define place_by_id(list, id) place_of_id((list)->items, (list)->count, sizeof *(list)->items, id)

static inline size_t place_of_id(const void *items, size_t count, size_t item_size, CaromId id)
{
  size_t low = 0;

  for (size_t high = count; low < high;) {
    size_t middle = (low + high) / 2;

    if (*(const CaromId *)((const char *)items + middle * item_size) < id)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

/* Adds to a counter. False, with no change, if the sum would not be finite. */
bool state_add(State *state, CaromName counter, double amount);

/* How many events of these kinds there have been. */
uint64_t state_event_total(const State *state, uint32_t kinds);

/* A BlockTest, given the State: whether the objects that a block is about are still there. */
bool state_wants_block(const BlockKey *key, const void *data);

/* A pending or living object's request for its next move, made if need be. Another call may move
 * it. */
MoveRequest *state_request(State *state, Slot slot);

/* Closes up the store, and renumbers all that refers to its slots. */
void state_close_up(State *state);

static inline const Type *state_type(const State *state, Slot slot)
{
  return &state->model->types.items[state->store.type[slot]];
}

static inline const CaromShape *state_shape(const State *state, Slot slot)
{
  const Transform *transform = &state->store.transform[slot];
  const CaromShape *shape = transform->shape & OWN_SHAPE
                                ? state->shapes.all.items[transform->shape & ~OWN_SHAPE]
                                : state->model->shapes.items[transform->shape];

  return G_UNLIKELY(transform->is_mirrored) ? shape_mirrored(shape) : shape;
}

static inline Pose state_pose(const State *state, Slot slot)
{
  const Transform *transform = &state->store.transform[slot];

  return pose_make(state_shape(state, slot), transform->angle, transform->scale);
}

/* An object's bounding box, about its centre. */
static inline Box state_extent(const State *state, Slot slot)
{
  Pose pose = state_pose(state, slot);

  return pose_box(&pose);
}
