/* A run as it stood after one tick: all that the window shows of it. The worker makes a state and
 * hands it over, after which nothing changes it. */
#pragma once

#include <carom/draw.h>

#include "cli/shared/chart/series.h"
#include "run/activity.h"
#include "run/history.h"
#include "run/input-log.h"
#include "run/source.h"

enum { MOST_SELECTED = 2, MOST_LISTED_PARTS = 8, MOST_CHARTED = 8 };

typedef struct {
  char *name;
  double value;
} PropValue;

/* A selected object. Its strings are interned. */
typedef struct {
  ObjectRef ref;
  CaromObject object; /* zeros if the world has none of that id */
  ObjectRef owner, parent;
  ObjectRef parts[MOST_LISTED_PARTS]; /* the first of them */
  unsigned part_count;
  bool mirrored;
  GArray *props;
  CaromId next; /* the living object after it, going round; 0 if none lives */
} ObjectDetails;

typedef struct {
  RunSource *source;
  Document *document; /* with the trials laid in; NULL if the scenario cannot be edited */
  GHashTable *first_parents;
  CaromScenario *scenario;
  CaromFrame *frame;
  CaromFrame *furthest; /* of the latest tick that has been shown */
  History *history;
  InputLog *inputs;
  Activity *activity;
  Series *series; /* as far as has been played, which may be past `tick` */

  int64_t tick;
  int64_t first_tick; /* 0, or that of the source's save */
  int64_t last_tick;  /* where the run ends, as far as is known; it may be CAROM_ENDLESS */
  bool over;
  char *stop;        /* why the run was stopped, or NULL */
  uint64_t *firings; /* by rule, from 0 */
  ObjectDetails details[MOST_SELECTED];
} RunState;

void details_fill(ObjectDetails *details, const CaromWorld *world, History *history, CaromId id);

/* What an object was a part of at tick 0, or 0. */
CaromId run_state_first_parent(const RunState *state, CaromId id);

RunState *run_state_new(void);
RunState *run_state_ref(RunState *state);
void run_state_unref(RunState *state);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RunState, run_state_unref)
