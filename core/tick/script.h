/* The Script step. */
#pragma once

#include "sim/world.h"

/* Lines up the actions that come after the present tick. */
void script_schedule(CaromWorld *world);

/* Runs this tick's actions, and then the embedder's keystrokes, each followed by a commit. */
void script_play(CaromWorld *world);
