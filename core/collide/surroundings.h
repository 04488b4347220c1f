/* What is asleep around each object that keeps asking.
 *
 * A walker is among the same few tiles for many ticks. A copy of them beside the last walker's
 * saves it the index, and the tiles' own rows, which lie all over memory. No result depends on
 * this. */
#pragma once

#include "collide/nearby.h"

/* A sleeper that is no ghost. */
typedef struct {
  Box box; /* in the world; exact if it has CAROM_IS_BOX */
  Vec at;
  CaromId id;
  Slot slot;
  uint16_t type;
  uint8_t flags; /* as move_flags() */
} Sleeper;

enum { MOST_SLEEPERS = 7 };

typedef struct {
  Box area;
  uint64_t version;                /* of the sleepers, when it was last known to be right */
  uint32_t count;                  /* more than MOST_SLEEPERS if there were too many to keep */
  Sleeper sleepers[MOST_SLEEPERS]; /* in id order */
} Surroundings;

/* All zeros is empty. */
typedef struct {
  ARRAY(Surroundings) all;
  ARRAY(uint32_t) by_slot; /* from 1 */
  uint64_t resets;         /* of the Nearby, when these were made */
} SurroundingsCache;

void surroundings_clear(SurroundingsCache *cache);

/* An object's, if it has some that cover a box; otherwise NULL. */
const Surroundings *surroundings_find(SurroundingsCache *cache, Nearby *nearby, Slot slot, Box box);

/* The same, made if need be, to last for some way along a motion. NULL if there are too many. */
const Surroundings *surroundings_get(SurroundingsCache *cache, Nearby *nearby, Slot slot, Box box,
                                     Vec motion);
