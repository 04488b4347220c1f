/* The store's columns, frozen, for snapshots. An image is a tree of copies of chunks, two levels
 * deep, and shares with the one before it all that has not changed. So taking one costs as much as
 * has changed, and any threads may hold and read it. */
#pragma once

#include "state/store.h"

/* Brings a store's image up to date with its columns. Returns how many objects it copied. */
size_t image_take(Store *store);

/* Fills a store's columns from its image. It must then be reindexed. */
void image_apply(Store *store);

/* The store as a PART of a state. A copy is the source's image alone, which must be up to date. */
void image_copy(Store *store, const Store *source);
size_t image_size(const Store *store);
void image_clear(Store *store);

/* The first chunk that differs from the image without having been marked, or SIZE_MAX. */
size_t image_find_unmarked(const Store *store);

/* How many of the bytes of one copy's image another has too. */
size_t image_size_shared(const Store *store, const Store *other);
