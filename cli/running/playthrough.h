/* One run of a scenario, held to its expectations: what `run` and `test` share. */
#pragma once

#include "common/command.h"
#include "common/setup.h"

typedef struct {
  CaromWorld *world;
  CaromChecks *checks;
  GError *error;      /* what stopped the run */
  int64_t resumed_at; /* the tick of the save that it began from, or 0 */
  gboolean interrupted;
  gboolean shortened;             /* --ticks ends it before the file would */
  size_t passed, failed, skipped; /* expectations, once finished */
} Playthrough;

/* The world has not started, so listeners may still be added. */
Playthrough playthrough_new(const Setup *setup, CaromScenario *scenario);

/* Plays tick 0, and each later tick. FALSE once the run has stopped, ended or been interrupted. */
gboolean playthrough_start(Playthrough *play);
gboolean playthrough_step(Playthrough *play);

/* Settles the expectations. A run that is left before its end skips those still waiting. */
Status playthrough_finish(Playthrough *play);

/* Appends a line for each failed expectation, with expected beside actual. */
void playthrough_append_failures(const Playthrough *play, GString *lines);

/* Warns of each expectation that --ticks cut off, or that a save could not answer for. */
void playthrough_warn_of_skips(const Playthrough *play);

void playthrough_clear(Playthrough *play);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Playthrough, playthrough_clear)
