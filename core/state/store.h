/* The objects, in columns. An object's slot is its row, and slots are in id order. The removed
 * keep theirs until there are enough to be worth closing up, so a commit costs what it changes. */
#pragma once

#include "base/bitset.h"
#include "model/model.h"
#include "space/bounds.h"

typedef uint32_t Slot;
#define NO_SLOT UINT32_MAX

/* The broad phase uses a slot's higher bits. */
enum { SLOT_BITS = 29 };

enum {
  IS_GHOST = 1 << 0,
  IS_ROUND = 1 << 1, /* one circle about its centre */
  IS_MOVER = 1 << 2, /* present, with a velocity or a spin */
  HAS_PATH = 1 << 3, /* its path in this move is not simply its velocity */
  IS_PENDING = 1 << 4,
  IS_DOOMED = 1 << 5,
  IS_DEAD = 1 << 6,
  IS_REMOVED = 1 << 7, /* and dead */

  IS_AWAY = IS_PENDING | IS_DEAD,
  IS_INTANGIBLE = IS_AWAY | IS_GHOST,
};

/* All that finding a round object's contacts needs, side by side. */
typedef struct {
  Vec at; /* during the move, where it started */
  Vec velocity;
  double radius; /* of a circle about its centre that holds it */
} Motion;

typedef struct {
  double angle, spin, scale;
  uint32_t shape;
  uint32_t traits : 30; /* see placement_traits() */
  uint32_t is_mirrored : 1, is_part : 1;
} Transform;

typedef struct {
  double health, max_health;
  int64_t first_tick; /* the first that it moves in */
  int64_t lifetime;
  CaromName team;
  uint32_t state; /* its rules', in State.plugin_states */
  uint32_t extra; /* its Extra, in State.extras; most have none */
  uint32_t epoch; /* how often it has become another type */
} Body;

#define FULL_COLUMNS(X)                                                                            \
  X(CaromId, id)                                                                                   \
  X(uint16_t, type)                                                                                \
  X(uint8_t, flags)                                                                                \
  X(Motion, motion)                                                                                \
  X(Transform, transform)                                                                          \
  X(Body, body)                                                                                    \
  X(uint32_t, joint)   /* in State.joints, if it is a part or has one */                           \
  X(uint32_t, request) /* in State.nudges, from 1 */

/* These are written only for the objects that need them, and take no memory until then. */
#define SPARSE_COLUMNS(X)                                                                          \
  X(Bounds, reach)  /* unless it is round: about its centre, and for a spinner at any angle */     \
  X(uint32_t, path) /* if it has one: in Move.courses */

/* A living object that has lain still for a whole tick falls asleep. Its box then stays in an
 * index, and no tick looks at it until something comes near or changes it. No result depends on
 * this. */
typedef enum {
  UNLISTED,
  TOUCHED, /* since the last store_review() */
  IDLE,
  ASLEEP,
} Activity;

#define STORE_COLUMNS(X) FULL_COLUMNS(X) SPARSE_COLUMNS(X) X(uint8_t, activity)

/* A run of slots: a task for a thread, and something to skip if nothing in it can happen. */
enum { CHUNK_SLOTS = 1024 };

typedef struct {
  int64_t expiry; /* nothing in it expires before this tick */
  uint32_t movers;
  bool spins; /* something in it may */
  bool moved; /* something in it has changed place or shape since edges were last looked at */
} Chunk;

typedef ARRAY(Slot) Slots;

/* The objects of one type. */
typedef struct {
  Slots slots;   /* read them through store_members() */
  size_t stale;  /* how many of those have died or left */
  bool unsorted; /* one has come or gone by becoming */
  uint32_t living, movers, asleep;
  Slots awake; /* in no order, with perhaps some that have died or left, and some twice */
  bool has_repeats;
  double widest; /* none sweeps more than this in a tick, by its size and velocity */
} Members;

enum { RECENT_SLOTS = 64 };

typedef struct {
#define DECLARE_COLUMN(Type, name) Type *name;
  STORE_COLUMNS(DECLARE_COLUMN)
#undef DECLARE_COLUMN
  Slot count, room;
  Slot removed; /* since it was last closed up */
  CaromId last_id;

  ARRAY(struct PageGroup *) image; /* as at the last snapshot; see image.h */
  uint64_t edits;         /* rises whenever an object changes, but for travel along the move */
  uint64_t pending_edits; /* rises in its stead for one that is pending */
  Bitset edited;          /* the chunks that have changed since */

  /* The rest follows from the columns. */
  size_t living, asleep;
  ARRAY(Chunk) chunks;
  Bitset busy;            /* the chunks that may hold something that moves, has moved or expires */
  ARRAY(Members) members; /* by type */
  Slots toggled;          /* have woken or fallen asleep since the index was told */
  bool slept_unsearched;  /* some sleep whose contacts with each other have not been looked for */
  Slot recent[RECENT_SLOTS];
} Store;

/* A store starts as all zeros. */
void store_clear(Store *store);

/* Works out all that follows from the columns, and puts all that do not move to sleep. */
void store_reindex(Store *store, uint32_t type_count);

/* Makes room for more objects, which may move every column. */
void store_reserve(Store *store, Slot more);

/* A pending object with the next id, and zeros elsewhere. There must be room. */
Slot store_append(Store *store, CaromType type);

/* The first slot whose id is at least this, or the count. */
Slot store_seek(const Store *store, CaromId id);

/* Counts an object among the living of its type, or no longer. */
void store_enlist(Store *store, Slot slot);
void store_delist(Store *store, Slot slot);

/* Moves a living object to another type. */
void store_retype(Store *store, Slot slot, CaromType type);

/* To call when a living object's transform, lifetime or ghostliness has changed, or anything less.
 */
void store_touch(Store *store, Slot slot);

/* A type's living objects in id order, with perhaps some dead ones among them. */
const Slots *store_members(Store *store, CaromType type);

/* Once a tick, before contacts are found: puts to sleep those that have lain still since the last.
 */
void store_review(Store *store);

/* Fills `slots` with the living objects of a selector's types, or with NULL of all, in id order. */
void store_select(Store *store, const CaromSelector *among, Slots *slots);

/* How many those are. */
size_t store_count(const Store *store, const CaromSelector *among);

/* Drops the removed, but for those that still have an Extra, and gives each old slot's new one. */
void store_close_up(Store *store, Slot *new_slots);

/* At least the width of what an object sweeps in a tick, by its velocity. */
static inline double motion_width(const Motion *motion)
{
  return 2 * motion->radius + fabs(motion->velocity.x) + fabs(motion->velocity.y);
}

/* To call before any change to a column of an object that store_touch() does not follow. */
static inline void store_edit(Store *store, Slot slot)
{
  bitset_add(&store->edited, slot / CHUNK_SLOTS);
  if (G_UNLIKELY(store->flags[slot] & IS_PENDING))
    store->pending_edits++;
  else
    store->edits++;
}

/* To call when only an object's place or path has changed. */
static inline void store_touch_place(Store *store, Slot slot)
{
  size_t chunk = slot / CHUNK_SLOTS;

  if (G_UNLIKELY(store->activity[slot] != TOUCHED && store->activity[slot] != IDLE)) {
    store_touch(store, slot);
    return;
  }
  store->activity[slot] = TOUCHED;
  store->chunks.items[chunk].moved = true;
  store_edit(store, slot);
  bitset_add(&store->busy, chunk);
}

/* The same for its velocity. */
static inline void store_touch_velocity(Store *store, Slot slot)
{
  const Motion *motion = &store->motion[slot];

  if (vec_is_zero(motion->velocity) == !!(store->flags[slot] & IS_MOVER) ||
      motion_width(motion) > store->members.items[store->type[slot]].widest)
    store_touch(store, slot);
  else
    store_touch_place(store, slot);
}

static inline Body *store_edit_body(Store *store, Slot slot)
{
  store_edit(store, slot);
  return &store->body[slot];
}

/* The slot of an id, even a removed one's while it lasts; or NO_SLOT. */
static inline Slot store_find(const Store *store, CaromId id)
{
  Slot slot = store->recent[id % RECENT_SLOTS];

  if (G_LIKELY(slot < store->count && store->id[slot] == id))
    return slot;
  slot = store_seek(store, id);
  return slot < store->count && store->id[slot] == id ? slot : NO_SLOT;
}

/* The slot of an id that has not been removed, or NO_SLOT. */
static inline Slot store_find_present(const Store *store, CaromId id)
{
  Slot slot = store_find(store, id);

  return slot != NO_SLOT && store->flags[slot] & IS_REMOVED ? NO_SLOT : slot;
}

/* The slot of an id that has been added and has not died, or NO_SLOT. */
static inline Slot store_find_living(const Store *store, CaromId id)
{
  Slot slot = store_find(store, id);

  return slot != NO_SLOT && store->flags[slot] & IS_AWAY ? NO_SLOT : slot;
}

/* Makes the next lookup of an object's id quick. */
static inline CaromId store_recall(Store *store, Slot slot)
{
  store->recent[store->id[slot] % RECENT_SLOTS] = slot;
  return store->id[slot];
}

/* A box about an object's centre that holds it. */
static inline Box store_reach(const Store *store, Slot slot)
{
  if (store->flags[slot] & IS_ROUND)
    return box_grow((Box){0}, store->motion[slot].radius);
  return bounds_box(store->reach[slot]);
}

/* The tick at whose end an object expires, or INT64_MAX. */
static inline int64_t body_expiry(const Body *body)
{
  return body->lifetime > 0 ? body->first_tick + body->lifetime - 1 : INT64_MAX;
}

static inline Slot chunk_end(const Store *store, size_t chunk)
{
  return (Slot)MIN((chunk + 1) * CHUNK_SLOTS, store->count);
}
