/* The values that formulas had, for the events that they led to. */
#pragma once

#include <carom/carom.h>

/* The latest working of one formula. */
typedef struct {
  int64_t tick;
  uint32_t rule;
  CaromId self, other;
  const char *formula; /* the scenario's, which tells one formula from another */
  char *text;          /* "amount: power - other.armour = 4 - 1 = 3" */
  bool told;
} Working;

typedef struct {
  GArray *latest; /* of Working, in the order in which each was first met; or NULL */
  CaromId partner;
  int64_t last_tick;
} Workings;

/* Keeps those about an object, up to a tick. With a partner, only those about the two. */
void workings_watch(Workings *workings, CaromWorld *world, CaromId id, CaromId partner,
                    int64_t last_tick);
void workings_clear(Workings *workings);

/* " [amount: ...]" for each that lies behind the event now being heard, or else "". They then count
 * as told. Free it with g_free(). */
char *workings_behind(Workings *workings, const CaromEvent *event);
