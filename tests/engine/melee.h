/* Random scenarios in which everything happens, and a digest of a run's events. */
#pragma once

#include <carom/carom.h>

/* About `count` objects that shoot, bounce, split, infect, expire and are scripted. The seed picks
 * the shapes and the world's settings too. */
CaromScenario *melee_new(uint32_t seed, int count);

/* Plays to the end, and returns a checksum of every event's JSON and of the last state's hash. */
char *melee_digest(CaromWorld *world);
