/* Edges that bounce, and edges that remove. */
#pragma once

#include "world/world.h"

/* If edges bounce, puts an object's next bounce in this move on the agenda; or every object's. */
void edges_book(CaromWorld *world, Slot slot);
void edges_book_all(CaromWorld *world);

/* Carries out such a ticket at its time, unless the object has left that path. */
void edges_bounce(CaromWorld *world, Ticket ticket);

/* Whether an object's bounding box lies wholly outside the world. Touching is inside. */
bool edges_have_lost(const CaromWorld *world, Slot slot);
