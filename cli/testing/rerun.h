/* `carom test --deterministic`: records a run, plays it again, and finds where the two part. */
#pragma once

#include "common/command.h"
#include "common/setup.h"

typedef struct Recording Recording;

/* Listens to a world that has not started. Free the recording first. */
Recording *recording_new(CaromWorld *world);
void recording_free(Recording *recording);

/* Call it after the start and after each step. */
void recording_end_tick(Recording *recording);

/* Plays the scenario again from its start, and from snapshots, after the recorded run has ended.
 * Unless it returns STATUS_DONE, it appends lines that say what differed or went wrong. */
Status recording_rerun(Recording *recording, const Setup *setup, GString *lines);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Recording, recording_free)
