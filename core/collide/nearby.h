/* Which objects are near a box, for contacts, deflections, casts and queries.
 *
 * Those that are asleep are in an index that lasts from tick to tick, and changes only where they
 * do. The rest are in another, built when it is first needed after things have moved, so a tick
 * that asks nothing pays nothing. Each of the commonest types has two indexes of its own, so that
 * looking for a coin does not wade through tiles. */
#pragma once

#include "collide/trees.h"
#include "space/index.h"

enum { INDEX_GROUPS = 16, RECENT_CHANGES = 32 };

/* The indexes of one type, or in group 0 of all the types that have none of their own. */
typedef struct {
  CaromType type;
  Index *asleep, *awake;
} IndexGroup;

typedef struct {
  const Move *move;
  Store *store;
  Work *work;
  IndexGroup groups[INDEX_GROUPS];
  unsigned group_count;
  uint32_t asleep_built, awake_built; /* a bit for each group */
  uint8_t *group_of;                  /* by type */
  CaromSelector *ungrouped;           /* the types of group 0 */
  ARRAY(uint32_t) entries; /* by slot: its number in an index of sleepers, over its group; or 0 */
  Refs found;
  Trees trees;

  uint64_t resets;
  uint64_t version;            /* rises each time that an object falls asleep or wakes */
  Box changes[RECENT_CHANGES]; /* where, by version */
} Nearby;

void nearby_init(Nearby *nearby, const Move *move, Work *work);
void nearby_clear(Nearby *nearby);

/* To call after the store has been reindexed. */
void nearby_reset(Nearby *nearby);

/* Runs store_review(), and follows what it has done. */
void nearby_review(Nearby *nearby);

void nearby_add_awake(Nearby *nearby, Slot slot);

/* To call when an object has changed its team. */
static inline void nearby_update_team(Nearby *nearby, Slot slot)
{
  if (G_UNLIKELY(nearby->trees.built))
    trees_update(&nearby->trees, slot);
}

/* To call when an object has been added, or has changed its place, path or shape. */
static inline void nearby_update(Nearby *nearby, Slot slot)
{
  if (G_UNLIKELY(nearby->trees.built))
    trees_update(&nearby->trees, slot);
  if (nearby->awake_built >> nearby->group_of[nearby->store->type[slot]] & 1)
    nearby_add_awake(nearby, slot);
}

/* The living objects of a selector, or with NULL of all, that may reach into a box now or in the
 * rest of the move, in id order. It leaves out those with any of some flags. The list lasts until
 * the next call. */
const Refs *nearby_find(Nearby *nearby, const CaromSelector *among, Box box, uint8_t unwanted);

/* The same for those alone that are asleep, in no order. It and the next take no names. */
const Refs *nearby_find_asleep(Nearby *nearby, const CaromSelector *among, Box box,
                               uint8_t unwanted);

/* The same for those alone that are awake, in id order. */
const Refs *nearby_find_awake(Nearby *nearby, const CaromSelector *among, Box box,
                              uint8_t unwanted);

/* Whether the sleepers in a box may have changed since a version. */
bool nearby_has_changed(Nearby *nearby, Box box, uint64_t version);

/* The side of a box that is about as cheap to ask for as any smaller one. */
double nearby_grain(Nearby *nearby, const CaromSelector *among);

/* To call when many of those that are awake have moved. */
static inline void nearby_forget(Nearby *nearby)
{
  nearby->awake_built = 0;
  if (G_UNLIKELY(nearby->trees.built))
    trees_forget_awake(&nearby->trees);
}
