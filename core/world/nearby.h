/* Which objects are near a box, for deflections and queries. The index behind it is built when it
 * is first needed after things have moved, so a tick with neither pays nothing. */
#pragma once

#include "world/world.h"

/* The living objects that may reach into a box, now or in the rest of the move, in id order. The
 * list lasts until the next call. */
const Refs *nearby_find(CaromWorld *world, Box box);

/* To call when an object has been added, or has changed its place, path or shape. */
void nearby_update(CaromWorld *world, Slot slot);

/* Fills an index with the living objects of some types, or with NULL of all. */
void nearby_fill(CaromWorld *world, Index *index, const TypeList *types);

/* Sorts refs, and drops repeats and objects with any of some flags. */
void nearby_sift(const CaromWorld *world, Refs *refs, uint8_t unwanted);
