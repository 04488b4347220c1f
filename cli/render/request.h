/* What `carom render` was asked for, as it was typed and as a job. */
#pragma once

#include "render/job.h"

typedef struct {
  char *output, *format, *size, *view, *theme;
  char *tick, *from, *fps, *speed, *trail_ticks;
  GStrv show, hide;
  gboolean trails;
  char *events;
  gboolean json, objects;
} RenderRequest;

/* Fills all of a job but its scenario, and gives the setup a picture's tick as its last. FALSE once
 * it has said what is wrong. */
gboolean request_read(const RenderRequest *request, Setup *setup, RenderJob *job);

/* The same for what depends on the job's scenario. */
gboolean request_check(const RenderJob *job);

void request_clear(RenderRequest *request);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RenderRequest, request_clear)
