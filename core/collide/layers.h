/* The objects of some types as a layer for the broad phase: the box that each sweeps. */
#pragma once

#include "collide/move.h"
#include "rules/rule-set.h"
#include "space/broad.h"

/* A ref is a slot, and for the image of a box across an edge of the window, one or both of these.
 * Two images with one in common stand for a pair that is also found without it. */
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
  Entries images[MAX_THREADS];
} LayerRoom;

/* How boxes are put into single precision without blurring. They are measured from a point among
 * the objects, and those outside a window round that are wrapped into it, even if the world does
 * not wrap. That can only make strangers look near, and the exact test sees through it.
 *
 * Only relative motion matters, so the window drifts along with objects that move fast together,
 * and their boxes stay small. */
typedef struct {
  Vec origin;
  Vec corner, size; /* of the window */
  double margin;    /* that each box is grown by */
  Vec drift;
} Window;

/* For a search at a `within`. The first side has living objects; the second may be NULL. */
Window layers_window(const Move *move, const TypeList *first, const TypeList *second,
                     double within);

/* With `awake`, it leaves out those that are asleep. */
Layer layers_make(const Move *move, const BroadOptions *options, LayerRoom *room,
                  const TypeList *types, bool awake, const Window *window);

/* A layer of any boxes, which lie `stride` bytes apart, each with its place in the list as its ref.
 * One that is inside out is passed over. */
Layer layers_of_boxes(LayerRoom *room, const Box *boxes, size_t stride, size_t count, Vec period);

void layers_clear(LayerRoom *room);
