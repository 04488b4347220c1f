/* The selectors that embedders name. */
#pragma once

#include "sim/world.h"

/* The selector of a type, a tag, or "any" or NULL; or else NULL, with an error that suggests one.
 */
const CaromSelector *selector_named(const Model *model, const char *among, GError **error);

/* The type of a name; or else 0, with such an error. */
CaromType type_named(const CaromScenario *scenario, const char *name, GError **error);
