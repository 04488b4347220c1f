/* What the searches bring in: near pairs from any thread, made into one sorted list of contacts. */
#pragma once

#include "world/world.h"

/* One thread's share. */
typedef struct {
  ARRAY(Pair) waiting, ordered;
  Contacts contacts;
  char padding[64]; /* keeps the next thread's off its cache line */
} Net;

/* All zeros is ready. */
typedef struct {
  const CaromWorld *world;
  uint32_t range;
  atomic_size_t total;
  Net nets[MAX_HANDS];
} Haul;

void haul_clear(Haul *haul);

/* Starts a tick's. `range` must then be set, and may only rise. */
void haul_begin(Haul *haul, const CaromWorld *world);

/* A PairSink, given the Haul, for pairs of refs. False once there are far too many contacts. */
bool haul_take(void *data, const Pair *pairs, size_t count, unsigned hand);

/* Tests the pairs that still wait, as must be done before `range` changes. False likewise. */
bool haul_land(Haul *haul);

/* Fills `found` with the contacts, each once, by a, b and range. */
void haul_sort(const Haul *haul, Sorter *sorter, Contacts *found);

/* Any one of the contacts, or NULL. */
const Contact *haul_sample(const Haul *haul);
