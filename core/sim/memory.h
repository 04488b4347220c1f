/* The limit on a world's memory. Growing an array cannot fail, so whatever may grow a world by much
 * asks first, and the run is stopped while there is still room. */
#pragma once

#include "sim/world.h"

/* No less than one small thing adds, such as a hit, an event or a plugin's change. */
enum { MEMORY_SMALL = 256 };

/* Sets the limit; 0 for the default. */
void memory_set_limit(CaromWorld *world, uint64_t bytes);

/* The bytes that count against the limit. They follow from what the world holds, not from how its
 * arrays have grown, so that threads and snapshots do not change where a run stops. */
uint64_t memory_used(const CaromWorld *world);

/* memory_take(), by counting afresh. */
bool memory_review(CaromWorld *world, uint64_t bytes);

/* Whether a world may grow by so much. If not, the run is stopped. */
static inline bool memory_take(CaromWorld *world, uint64_t bytes)
{
  if (G_UNLIKELY(bytes > world->memory.credit))
    return memory_review(world, bytes);
  world->memory.credit -= bytes;
  return true;
}

/* The same for more objects. */
bool memory_take_objects(CaromWorld *world, uint64_t count);

/* A block of State.plugin_states; or no block, and the run is stopped. */
static inline uint32_t memory_take_state(CaromWorld *world, uint32_t words)
{
  return words > 0 && memory_take(world, words * sizeof(uint64_t))
             ? arena_take(&world->state.plugin_states, words)
             : 0;
}

/* The most contacts that a search may find, by both limits, in place of those of the last. */
uint64_t memory_most_contacts(CaromWorld *world, size_t last);

/* Stops the run at the limit. */
void memory_stop(CaromWorld *world);

/* ---- For hooks ------------------------------------------------------------------------------- */

/* memory_take(), but a hook that the limit has stopped may have a little more, to end with. */
bool memory_take_for_hook(CaromWorld *world, uint64_t bytes);

/* Zeros for a hook that asks for more still, since few check for NULL. Each call gives the same
 * room. NULL for more than a block may be. */
void *memory_stand_in(CaromWorld *world, uint64_t bytes);

/* Counts what a hook is about to be given, which may be NULL, and frees it when that returns. */
void memory_lend(CaromWorld *world, void *items, size_t bytes);
