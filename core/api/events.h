/* Listening for events, and polling them. */
#pragma once

#include "sim/world.h"

/* Drops the recorded events that have not been polled. */
void event_bus_forget(EventBus *bus);

void event_bus_clear(EventBus *bus);

/* Frees the pairs of the events that have been polled. */
void event_bus_take_back(EventBus *bus);
