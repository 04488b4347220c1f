/* What a tile or a drawn object brings to its entry: a shape, a turn, props and a name. */
#pragma once

#include "scenario/map/entry.h"

/* As map_add_entry(), for an entry that has been read and makes something. 0 after an error. */
uint32_t map_add_item(MapBuilder *builder, MapEntry *entry, const LevelItem *item);
