/* The commit: the only place where objects are added, removed, placed or changed in type. */
#pragma once

#include "sim/world.h"

void commit(CaromWorld *world);

/* Asks the next commit to place an object, or change its type. A pending one need not wait. */
void commit_place(CaromWorld *world, Slot slot, Vec at);
void commit_become(CaromWorld *world, Slot slot, CaromType type);

/* The same to attach it as it stands now, or with NO_SLOT to set it free. */
void commit_attach(CaromWorld *world, Slot slot, Slot parent);

/* After a commit and outside any loop over slots: frees what the removed have left, if it is much.
 */
void commit_tidy(CaromWorld *world);
