/* Which objects are near a box, for deflections and queries. The index behind it is built when it
 * is first needed after things have moved, so a tick with neither pays nothing. */
#pragma once

#include "collide/move.h"
#include "collide/work.h"
#include "rules/rule-set.h"
#include "space/index.h"

typedef struct {
  const Move *move;
  Work *work;
  Index *index;
  bool is_current;
  Refs found;
} Nearby;

void nearby_init(Nearby *nearby, const Move *move, Work *work);
void nearby_clear(Nearby *nearby);

/* The living objects that may reach into a box, now or in the rest of the move, in id order. The
 * list lasts until the next call. */
const Refs *nearby_find(Nearby *nearby, Box box);

/* The same from another index, leaving out objects with any of some flags. */
const Refs *nearby_find_in(Nearby *nearby, const Index *index, Box box, uint8_t unwanted);

/* To call when an object has been added, or has changed its place, path or shape. */
void nearby_update(Nearby *nearby, Slot slot);

/* Fills an index with the living objects of some types, or with NULL of all. */
void nearby_fill(Nearby *nearby, Index *index, const TypeList *types);

/* To call when many have changed, or slots have been renumbered. */
static inline void nearby_forget(Nearby *nearby)
{
  nearby->is_current = false;
}
