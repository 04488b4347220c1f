/* Attaching objects to each other, and spawning a type's parts. */
#pragma once

#include "collide/search.h"
#include "sim/world.h"
#include "state/family.h"

/* Makes an object a part of another, so placed in its frame. The move is not under way, unless the
 * object is pending. A circle of parents, or too many, stops the run. */
void parts_attach(CaromWorld *world, Slot slot, Slot parent, Frame local);

/* Sets a part free, with the motion that it had. */
void parts_detach(CaromWorld *world, Slot slot);

/* How an object stands now in another's frame. */
Frame parts_frame_within(const CaromWorld *world, Slot slot, Slot parent);

/* Spawns and attaches the parts of an object's type, but for those that it has, or would have had
 * as the type that it was, which may be 0. */
void parts_spawn(CaromWorld *world, Slot slot, CaromType was);

/* Makes a part its parent's, and puts it in its team. */
void parts_adopt(CaromWorld *world, Slot slot);

/* Appends an object's own living parts. It may be NO_SLOT. */
void parts_list(const State *state, Slot slot, Finds *finds);
