/* What came of each of one rule's chances to act, added up in little memory. */
#pragma once

#include <carom/carom.h>

/* An object as it was then. The strings are the world's. */
typedef struct {
  CaromId id;
  const char *name, *type;
} ObjectName;

/* Attempts that failed in one way, and the one of them that tells most: that with the least value,
 * or else the latest. */
typedef struct {
  CaromAttemptKind kind;
  uint32_t by;
  char *text;
  uint64_t count, ticks; /* `ticks` is in how many it happened */
  int64_t first_tick, last_tick;

  int64_t tick;
  CaromHookKind hook;
  ObjectName self, other, about;
  double value;
  char *working; /* of a condition that is a formula; or NULL */
} Failure;

typedef struct {
  uint32_t rule;
  uint64_t acts;
  int64_t first_act, last_act;
  GArray *all, *lately; /* of Failure: in the whole run, and since the tick of the last act */
  uint64_t untold;      /* of more ways than are kept */
  GString *working;     /* of the `if` that was last tested */
  const char *formula;  /* that it is of */
} AttemptLog;

/* Watches a rule of a world that has not started. */
void attempt_log_init(AttemptLog *log, CaromWorld *world, uint32_t rule);
void attempt_log_clear(AttemptLog *log);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(AttemptLog, attempt_log_clear)
