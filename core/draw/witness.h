/* Listens to a world, and remembers what a picture should show of its events. */
#pragma once

#include "frame.h"

/* An object that died on the move, as it was then. */
typedef struct {
  CaromObject object;
  double time;
} Casualty;

typedef struct {
  CaromWorld *world;
  CaromColor *colors; /* by type */
  int64_t mark_ticks; /* how long a mark lasts */
  uint32_t show;
  GArray *marks;
  int64_t tick; /* that the next two are of */
  GArray *bends, *casualties;
  struct Echo *echoes;
} Witness;

/* Starts listening. The witness must stay at this address until it is cleared. */
void witness_init(Witness *witness, CaromWorld *world, uint32_t show);
void witness_clear(Witness *witness);

void witness_set_show(Witness *witness, uint32_t show);
void witness_forget(Witness *witness);

/* Drops what is too old to matter in this tick. */
void witness_advance(Witness *witness, int64_t tick);

static inline CaromColor witness_color(const Witness *witness, const CaromObject *object)
{
  return object->color ? object->color : witness->colors[object->type];
}
