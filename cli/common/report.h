/* Messages on standard error. Control characters in them are written as escapes, so callers pass
 * users' text as it is. */
#pragma once

#include "common/command.h"

#include <carom/carom.h>

/* Prints one line: "carom: " and a message. */
void report(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* Prints text as it is, line by line. */
void report_lines(const char *text);

/* Prints an error and returns `status`. One about input, which begins with its place, gets no
 * "carom: " before it, so that editors can jump there. */
Status report_error(Status status, const GError *error);

/* Prints what loading a scenario found doubtful. */
void report_warnings(const CaromScenario *scenario);

/* Flushes standard output. Returns `status`, or reports a failed write and returns STATUS_STOPPED.
 * A command that returns STATUS_STOPPED is taken to have reported its own failed write. */
Status report_flush(Status status);
