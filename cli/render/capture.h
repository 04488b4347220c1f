/* One playing of a scenario, from which frames are taken. */
#pragma once

#include "common/progress.h"
#include "common/setup.h"

#include <carom/draw.h>

typedef struct {
  CaromWorld *world;
  CaromRecorder *recorder;
  uint32_t show;
  const CaromCamera *camera; /* frames hold only what it shows, unless it is NULL */
  const char *follow;        /* the name whose holder they follow, or NULL */
  CaromFrame *frame;         /* the last that was captured */
  ProgressBar progress;
} Capture;

/* A capture whose world has not started, so that more listeners can be added. `trail` is in ticks,
 * or 0 for the usual length. */
Capture capture_new(const Setup *setup, CaromScenario *scenario, uint32_t show, int64_t trail);

/* Limits the frames from now on. Both arguments must outlast the capture. */
void capture_set_view(Capture *capture, const CaromCamera *camera, const char *follow);

/* Plays on to a tick, or to the end if that comes first, and captures a frame of it. FALSE with an
 * error if the run was stopped, and with none if it was interrupted. */
gboolean capture_advance(Capture *capture, int64_t tick, GError **error);

void capture_clear(Capture *capture);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Capture, capture_clear)
