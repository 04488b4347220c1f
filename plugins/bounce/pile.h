/* Piles: bodies that lean on something immovable, directly or through each other. Impulses alone
 * would take thousands of rounds to pass a pile's weight down to the floor. */
#pragma once

#include "body.h"

/* The rule's state for a contact. */
typedef struct {
  int64_t tick, impulses;
} Leaning;

/* Notes that a pair that loses speed lean on each other, and if they have had all
 * their impulses, holds them back and returns true. `gently` is false if they close faster than
 * resting things do, which counts only on a floor that moves. */
bool pile_holds(CaromCall *call, const Params *with, const Body *a, const Body *b, CaromVec normal,
                bool gently);
