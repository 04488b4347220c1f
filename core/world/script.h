/* Carrying out what a scenario lists: its first objects, and its script. */
#pragma once

#include "world/world.h"

/* Spawns the first objects, and commits. */
void script_populate(CaromWorld *world);

/* Lines up the actions that come after the present tick. */
void script_cue(CaromWorld *world);

/* Runs this tick's actions, and then the embedder's keystrokes, each followed by a commit. */
void script_play(CaromWorld *world);

/* The overrides that a Stance's `traits` stands for: those of the nth entry of `objects`, from 1,
 * counting on through the script. NULL if there is no such entry or it has none. */
const Traits *placement_traits(const Model *model, uint64_t traits);
