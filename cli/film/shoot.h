/* Plays a scenario into a picture or a film. */
#pragma once

#include "common/output.h"
#include "film/shot.h"
#include "film/take.h"

typedef struct {
  const Setup *setup;
  CaromScenario *scenario;
  Format format;
  Shot shot;
  Area view;     /* unknown, if it is to be chosen */
  int64_t trail; /* as for take_new() */
  int64_t from;  /* a film's first tick */
  double fps, speed;
} Job;

/* Plays a new take of the job to its end and writes the result, short of committing it. FALSE as
 * for take_advance(). */
gboolean shoot(Job *job, Take *take, Output *output, GError **error);
