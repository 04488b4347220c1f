/* What `carom run` prints at the end of a finished playthrough. */
#pragma once

#include "running/event-groups.h"
#include "running/playthrough.h"

#include <stdio.h>

typedef struct {
  double load, run;
} RunSeconds;

/* For a person: a few dozen lines at most, however large the world. */
void run_summary_print(FILE *stream, const Playthrough *play, const EventGroups *groups);

/* For a program: one line of JSON on standard output. */
void run_json_print(const Playthrough *play, RunSeconds seconds, gboolean with_objects);
