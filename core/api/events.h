/* Listening for events, and polling them. */
#pragma once

#include "sim/world.h"

/* Drops the recorded events that have not been polled. */
void event_bus_forget(EventBus *bus);

void event_bus_clear(EventBus *bus);
