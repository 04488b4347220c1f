/* A set of boxes that can be added to and asked about one box at a time, which the broad phase
 * cannot: a hashed grid for each size of box. Nothing is ever taken out. */
#pragma once

#include "base/array.h"
#include "geometry/vec.h"

typedef struct Index Index;
typedef ARRAY(uint32_t) Refs;

/* `period` is the size of a wrapped world, or zeros. */
Index *index_new(Vec period);
void index_free(Index *index);

/* Empties it. `grain` is the size below which all boxes share the finest grid. */
void index_reset(Index *index, double grain);

void index_add(Index *index, Box box, uint32_t ref);

/* How many boxes it holds. */
size_t index_count(const Index *index);

/* Appends the ref of each box that overlaps this one, perhaps more than once. Returns how many
 * cells, or boxes by themselves, it looked at. */
size_t index_find(const Index *index, Box box, Refs *found);
