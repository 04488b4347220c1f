/* libcarom decides what happens when 2D objects meet. Embedders include this header alone.
 *
 * A registry finds plugins; a scenario is a loaded file, fixed from then on; a world plays one.
 * A world belongs to one thread at a time. Any number of worlds, on any threads, may share one
 * scenario. The library never prints, exits or aborts on bad input.
 *
 * Structs that the library hands out by pointer may grow at the end. Those that a caller
 * allocates have reserved room instead. */
#ifndef CAROM_H
#define CAROM_H

#include <carom/base.h>
#include <carom/bulk.h>
#include <carom/checks.h>
#include <carom/event.h>
#include <carom/map.h>
#include <carom/measure.h>
#include <carom/object.h>
#include <carom/plugin.h>
#include <carom/query.h>
#include <carom/registry.h>
#include <carom/save.h>
#include <carom/scenario.h>
#include <carom/text.h>
#include <carom/world.h>
#if __has_include(<carom/explain.h>)
#include <carom/explain.h>
#endif

#endif
