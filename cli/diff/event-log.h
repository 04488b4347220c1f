/* Reading what `carom run --events` writes. It needs GLib, fields.c and lines.c alone. */
#pragma once

#include "formats/fields.h"

/* Whether some bytes begin as an event log does, rather than as a scenario. */
bool event_log_recognise(const char *bytes, size_t size);

/* Reads the next event, which has at least a whole `tick` and an `event`. False at the end, with no
 * error, and at a line that is not an event. */
bool event_log_next(Lines *log, Fields *event, GError **error);

/* Adds to `keys` each key whose values differ, or that only one event has, and returns how many.
 * Spacing, the order of keys and the spelling of numbers make no difference. */
unsigned event_log_compare(const Fields *first, const Fields *second, GPtrArray *keys);
