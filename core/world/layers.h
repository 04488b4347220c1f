/* The objects of some types as a layer for the broad phase: the box that each sweeps. */
#pragma once

#include "space/broad.h"
#include "world/world.h"

/* A ref is a slot, and for the image of a box across a wrapped edge, one or both of these. Two
 * images with one in common stand for a pair that is also found without it. */
enum { SHIFTED_X = 1 << SLOT_BITS, SHIFTED_Y = 2 << SLOT_BITS, SHIFTED = SHIFTED_X | SHIFTED_Y };

typedef ARRAY(Entry) Entries;

typedef struct {
  const Slot *slots;
  size_t count, first; /* its first entry */
} Batch;

/* Room for one layer. All zeros is ready. */
typedef struct {
  Entries entries;
  ARRAY(Batch) batches;
  Entries images[MAX_HANDS];
} LayerRoom;

/* A point among the objects. Boxes are measured from it, so that floats serve far from 0, 0. */
Vec layers_origin(CaromWorld *world, const TypeList *types);

/* Each box is grown by half of `within`. */
Layer layers_make(CaromWorld *world, LayerRoom *room, const TypeList *types, Vec origin,
                  double within);

void layers_clear(LayerRoom *room);
