/* When the rules of each cell of the matrix last fired. */
#pragma once

#include "run/entry.h"

typedef struct Activity Activity;

Activity *activity_new(const CaromScenario *scenario);
Activity *activity_copy(const Activity *activity);
void activity_free(Activity *activity);

/* Notes an event between two objects. */
void activity_hear(Activity *activity, const HistoryEntry *entry);

/* Call this before a tick and the next after it, to catch the rules that act on a lasting contact
 * with no event, as a force does. It takes time in step with the contacts. */
void activity_before_tick(Activity *activity, const CaromWorld *world);
void activity_after_tick(Activity *activity, const CaromWorld *world);

/* Forgets all, as after a rewind. */
void activity_reset(Activity *activity);

/* The tick at which a cell last fired, or 0. */
int64_t activity_last_fired(const Activity *activity, CaromType first, CaromType second);
