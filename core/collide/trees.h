/* A tree for each selector whose nearest objects are much asked for.
 *
 * A tree costs more to build than a few searches do without one. So it is built once searches have
 * cost about that much, and kept until its objects move. No result depends on this. */
#pragma once

#include "collide/move.h"
#include "collide/work.h"
#include "space/tree.h"

enum { MOST_TREES = 16 };

/* Its refs are slots, and its labels teams. It may still hold some that have died or left. */
typedef struct {
  CaromSelector *among;
  Tree tree;
  uint64_t spent; /* on searches since it was last built, in boxes looked at; searchers add to it */
  uint64_t last_asked;
} SelectorTree;

/* Set `move` and `work`, and leave the rest as zeros. */
typedef struct {
  const Move *move;
  Work *work;
  uint32_t built; /* a bit for each */
  uint64_t asked;
  SelectorTree all[MOST_TREES];
} Trees;

void trees_clear(Trees *trees);

/* The entry for a selector, or with NULL for all types. It may take the place of another's. */
SelectorTree *trees_entry(Trees *trees, const CaromSelector *among);

/* Whether an entry's tree is there to search, which builds it if that is due. `count` is how many
 * objects its selector has, at least 1. */
bool trees_prepare(Trees *trees, SelectorTree *entry, size_t count);

/* To call when an object has been added, or has changed its type, team, place, path or shape. */
void trees_update(Trees *trees, Slot slot);

/* Gives up each tree that has an object that is awake. */
void trees_forget_awake(Trees *trees);
