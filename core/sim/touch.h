/* How the two objects of a contact stand, with the normal put right where corner meets corner. */
#pragma once

#include "sim/world.h"

/* As move_touch() now. At a corner the normal is that of the side on which they close slower,
 * unless that side is a seam: it lies against another piece, or another object that the same plugin
 * has in contact with one of the two. */
CaromTouch touch_of_contact(CaromWorld *world, const Rule *rule, Slot first, Slot second,
                            double within);
