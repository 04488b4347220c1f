/* One playing of a scenario, from which frames are taken. */
#pragma once

#include "common/progress.h"
#include "common/setup.h"

#include <carom/draw.h>

typedef struct {
  CaromWorld *world;
  CaromRecorder *recorder;
  uint32_t show;
  CaromFrame *frame; /* the last that was captured */
  Progress progress;
} Take;

/* A take whose world has not started, so that more listeners can be added. `trail` is in ticks, or
 * 0 for the usual length. */
Take take_new(const Setup *setup, CaromScenario *scenario, uint32_t show, int64_t trail);

/* Plays on to a tick, or to the end if that comes first, and captures a frame of it. FALSE with an
 * error if the run was stopped, and with none if it was interrupted. */
gboolean take_advance(Take *take, int64_t tick, GError **error);

void take_clear(Take *take);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Take, take_clear)
