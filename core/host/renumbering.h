/* From the numbers in a save to those of the world that opens it. */
#pragma once

#include "sim/world.h"

/* A name or a type of the save's. */
typedef struct {
  const char *text;
  uint32_t now; /* 0 for a type that is gone, and for a name that nothing has asked for yet */
} SavedWord;

typedef struct {
  uint32_t saved, now;
} SavedTraits;

#define GONE_TYPE "it needs the type '%s', which the scenario no longer has"

/* The first three count from 1, as the save does. */
typedef struct Renumbering {
  ARRAY(SavedWord) names, types;
  ARRAY(uint32_t) rules;
  ARRAY(SavedTraits) traits; /* rising by `saved` */
} Renumbering;

void renumbering_clear(Renumbering *renumbering);

/* Each gives 0 for a number that the save does not have, and for what is gone. */
CaromName renumber_name(CaromWorld *world, uint64_t name);
CaromType renumber_type(const CaromWorld *world, uint64_t type);
uint32_t renumber_rule(const CaromWorld *world, uint64_t rule);
uint32_t renumber_traits(const CaromWorld *world, uint64_t traits);
CaromOrigin renumber_origin(CaromWorld *world, CaromOrigin origin);
