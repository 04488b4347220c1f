/* A run as it stood after one tick: all that the window shows of it. The worker makes a moment and
 * hands it over, after which nothing changes it. */
#pragma once

#include <carom/draw.h>

#include "activity.h"
#include "history.h"
#include "source.h"
#include "tape.h"

enum { MOST_SELECTED = 2 };

typedef struct {
  const char *name;
  double value;
} Prop;

/* A selected object. Its strings are interned. */
typedef struct {
  Party party;
  CaromObject object; /* zeros if the world has none of that id */
  Party owner;
  GArray *props;
  CaromId next; /* the living object after it, going round; 0 if none lives */
} Card;

typedef struct {
  Source *source;
  CaromScenario *scenario;
  CaromFrame *frame;
  CaromFrame *furthest; /* of the latest tick that has been shown */
  History *history;
  Tape *tape;
  Activity *activity;

  int64_t tick;
  int64_t last_tick; /* where the run ends, as far as is known; it may be CAROM_ENDLESS */
  bool over;
  char *stop;        /* why the run was stopped, or NULL */
  uint64_t *firings; /* by rule, from 0 */
  Card cards[MOST_SELECTED];
} Moment;

void card_fill(Card *card, const CaromWorld *world, History *history, CaromId id);

Moment *moment_new(void);
Moment *moment_ref(Moment *moment);
void moment_unref(Moment *moment);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Moment, moment_unref)
