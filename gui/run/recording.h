/* Saving what was played as a scenario that replays it. */
#pragma once

#include "run/run-state.h"

/* Writes a file that includes the state's own, adds its settings, seed and keys, ends at the
 * furthest tick played, and expects the counters that it had there. It refuses to replace a file
 * that the scenario is made of. */
bool recording_save(const RunState *state, const char *path, GError **error);
