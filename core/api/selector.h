/* The selectors that embedders name. */
#pragma once

#include "sim/world.h"

/* As world_selector(), with NULL for "any". The error suggests what was meant. */
const CaromSelector *selector_named(CaromWorld *world, const char *among, GError **error);

/* The type of a name; or else 0, with such an error. */
CaromType type_named(const CaromScenario *scenario, const char *name, GError **error);
