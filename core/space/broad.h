/* The broad phase: which boxes of one layer overlap each other, or those of a second.
 *
 * Space is cut into rows a few typical boxes high, and each box is dealt to the rows that it
 * reaches. A row is then sorted along x and swept, by itself: in the cache, and on any thread.
 * Rows wrap round a table of a size to suit the count, so empty space costs nothing. Boxes too tall
 * for the rows are searched apart, in rows of their own size. */
#pragma once

#include "space/layer.h"

typedef struct Broad Broad;

Broad *broad_new(void);
void broad_free(Broad *broad);

/* Hands over the refs of each overlapping pair exactly once, in no fixed order and either way
 * round. `second` is NULL for the pairs within the first. False if the sink called it off. */
bool broad_search(Broad *broad, const BroadOptions *options, Layer first, const Layer *second);
