/* Seeded random shapes and scenarios for the property tests. */
#pragma once

#include "geometry/shape.h"

#include <carom/carom.h>

double chance_between(GRand *random, double least, double most);
Vec chance_vec(GRand *random, double most);

/* From 3 to `most` corners round the origin, seldom convex, that never cross. */
size_t chance_outline(GRand *random, double size, Vec *corners, size_t most);

/* One to three parts of any kind, some of no size. */
CaromShape *chance_shape(GRand *random, double size);

/* The same as a scenario writes it. */
void chance_shape_yaml(GRand *random, double size, GString *yaml);

/* Loads a scenario that must be sound. */
CaromScenario *load_scenario(const char *yaml);
