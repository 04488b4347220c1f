/* The Expire step. */
#pragma once

#include "sim/world.h"

/* Dooms, in id order, those that have reached their lifetime or left the world. */
void expire_objects(CaromWorld *world);
