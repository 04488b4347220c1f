/* Plays a scenario into a picture or a film. */
#pragma once

#include "common/output.h"
#include "render/capture.h"
#include "render/viewport.h"

typedef struct {
  const Setup *setup;
  CaromScenario *scenario;
  Format format;
  Viewport viewport;
  Area view;     /* unknown, if it is to be chosen */
  int64_t trail; /* as for capture_new() */
  int64_t from;  /* a film's first tick */
  double fps, speed;
} RenderJob;

/* Plays a new capture of the job to its end and writes the result, short of committing it. FALSE as
 * for capture_advance(). */
gboolean job_render(RenderJob *job, Capture *capture, Output *output, GError **error);
