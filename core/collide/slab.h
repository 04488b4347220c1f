/* A slanting wall, or a fast object on a slant, fills little of its box. This finds the slab that
 * it does fill, so that the broad phase can pass over the rest. */
#pragma once

#include "collide/layers.h"

/* A SlabFinder's work, for an entry that layers_make() made in this window, with any margin. */
bool slab_of_entry(const Move *move, const Window *window, const Entry *entry, Slab *slab);
