/* Trying events against a `where`, and counting those that an ending waits for. */
#pragma once

#include "sim/world.h"

/* What an object that has been removed last was; zeros if that is not known. */
typedef Identity (*RecallFunc)(CaromId id, const void *data);

/* An object that is present or holds a name, as it is now; otherwise zeros. */
Identity filter_identify(const CaromWorld *world, CaromId id);

/* The two kinds of thing that a filter asks: who is in a field, and all the rest. */
bool filter_allows_object(Who who, Identity identity);
bool filter_allows_deed(const EventFilter *filter, const CaromEvent *event);

bool filter_passes(const CaromWorld *world, const EventFilter *filter, const CaromEvent *event,
                   RecallFunc recall, const void *data);

/* Whether it asks about an object that may be gone by the time of its event. */
bool filter_looks_back(const EventFilter *filter);

/* Adds an event to State.tallies. */
void filter_tally(CaromWorld *world, const CaromEvent *event);

/* Remembers a dying object, if an ending could ask about it later. */
void filter_note_death(CaromWorld *world, Slot slot);
