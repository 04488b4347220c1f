/* Edges that bounce, and edges that remove. */
#pragma once

#include "tick/impact-queue.h"

/* If edges bounce, queues an object's next bounce in this move; or every object's. */
void edges_book(CaromWorld *world, Slot slot);
void edges_book_all(CaromWorld *world);

/* Carries out such an impact at its time, unless the object has left that path. */
void edges_bounce(CaromWorld *world, Impact impact);

/* Whether an object's bounding box lies wholly outside the world. Touching is inside. */
bool edges_have_lost(const CaromWorld *world, Slot slot);
