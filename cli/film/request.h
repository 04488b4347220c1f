/* What `carom render` was asked for, as it was typed and as a job. */
#pragma once

#include "film/shoot.h"

typedef struct {
  char *output, *format, *size, *view, *theme;
  char *tick, *from, *fps, *speed, *trail_ticks;
  GStrv show, hide;
  gboolean trails;
  char *events;
  gboolean json, objects;
} Request;

/* Fills all of a job but its scenario, and gives the setup a picture's tick as its last. FALSE once
 * it has said what is wrong. */
gboolean request_read(const Request *request, Setup *setup, Job *job);

/* The same for what depends on the job's scenario. */
gboolean request_check(const Job *job);

void request_clear(Request *request);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Request, request_clear)
