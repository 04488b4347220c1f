/* A set of boxes that can be changed and asked about one box at a time, which the broad phase
 * cannot: a hashed grid for each size of box. */
#pragma once

#include "base/array.h"
#include "geometry/vec.h"

typedef struct Index Index;
typedef ARRAY(uint32_t) Refs;

/* `period` is the size of a wrapped world, or zeros. */
Index *index_new(Vec period);
void index_free(Index *index);

/* Empties it. `grain` is the side of the finest grid's cells. */
void index_reset(Index *index, double grain);

/* Returns the box's number, from 1, which is its own until it is removed. */
uint32_t index_add(Index *index, Box box, uint32_t ref);

/* Returns the box. */
Box index_remove(Index *index, uint32_t number);

/* How many boxes it holds. */
size_t index_count(const Index *index);

double index_grain(const Index *index);

/* Appends the ref of each box that overlaps this one, perhaps more than once. Returns how many
 * cells it looked in. */
size_t index_find(const Index *index, Box box, Refs *found);
