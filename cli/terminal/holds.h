/* Which of a scenario's keys are down.
 *
 * Most terminals say only that a key was typed, and say it again while it is held, until any other
 * key is typed. So how long a key stays down is a guess. Times are in microseconds. */
#pragma once

#include "terminal/keys.h"

#include <carom/carom.h>

typedef struct {
  const char *name;
  int64_t typed_at, up_at; /* `up_at` is 0 unless it is down */
  bool repeating;
} Hold;

typedef struct {
  CaromWorld *world;
  int64_t tap; /* how long a key that is typed once stays down */
  Hold *keys;
  size_t count;
} Holds;

Holds holds_new(CaromWorld *world, int64_t tap);
void holds_clear(Holds *holds);

/* Whether the scenario listens to a key. */
bool holds_has(const Holds *holds, const char *name);

/* Presses or releases a key, if the scenario listens to it. */
void holds_strike(Holds *holds, const Key *key, int64_t now);

/* Releases the keys whose time is up; with INT64_MAX, all. */
void holds_expire(Holds *holds, int64_t now);
