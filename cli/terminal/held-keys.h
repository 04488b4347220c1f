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
} HeldKey;

typedef struct {
  CaromWorld *world;
  int64_t tap; /* how long a key that is typed once stays down */
  HeldKey *keys;
  size_t count;
} HeldKeys;

HeldKeys held_keys_new(CaromWorld *world, int64_t tap);
void held_keys_clear(HeldKeys *held_keys);

/* Whether the scenario listens to a key. */
bool held_keys_has(const HeldKeys *held_keys, const char *name);

/* Presses or releases a key, if the scenario listens to it. */
void held_keys_update(HeldKeys *held_keys, const Key *key, int64_t now);

/* Releases the keys whose time is up; with INT64_MAX, all. */
void held_keys_expire(HeldKeys *held_keys, int64_t now);
