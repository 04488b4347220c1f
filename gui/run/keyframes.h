/* Snapshots at even steps along a run. When they outgrow their budget every other one goes, and
 * the step doubles. The first always stays. */
#pragma once

#include <carom/carom.h>

typedef struct {
  GPtrArray *snapshots; /* by tick */
  int64_t spacing;
  size_t bytes, budget;
} Keyframes;

void keyframes_init(Keyframes *keyframes, size_t budget);
void keyframes_clear(Keyframes *keyframes);

/* Takes a snapshot of the world if one is due at its tick. */
void keyframes_offer(Keyframes *keyframes, CaromWorld *world);

/* The latest at or before a tick, or else the first; NULL if there are none. */
const CaromSnapshot *keyframes_find(const Keyframes *keyframes, int64_t tick);

void keyframes_drop_after(Keyframes *keyframes, int64_t tick);
