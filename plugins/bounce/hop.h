/* Making a lossy body's hops die away.
 *
 * Gravity acts in whole ticks, so a body can land up to a tick's gravity faster than it took off.
 * For low hops that gain makes up for the loss in the bounce, and they would go on for ever. */
#pragma once

#include "body.h"

/* A body's latest bounce on one of its sides. */
typedef struct {
  int64_t tick;
  CaromId partner; /* 0 for anything immovable, so that a history lasts across tiles */
  double parting;  /* the speed at which it took off, which the caller notes */
  double pull;     /* the steady acceleration that would have brought it back when it came */
  double gravity;  /* the latest pull that two hops running have agreed on, or 0 */
} Hop;

/* Notes that two bodies close at this speed. NULL if the rule loses nothing. */
Hop *hop_land(CaromCall *call, const Params *with, const Body *a, const Body *b, CaromVec normal,
              double closing);

/* The closing speed that a rebound should go by: without that gain, where it outweighs the loss. */
double hop_true_speed(const Hop *hop, double closing, double restitution);
