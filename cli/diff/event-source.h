/* One side of a comparison: the events of a log, or of a scenario as it plays. */
#pragma once

#include "common/setup.h"
#include "formats/fields.h"

typedef struct {
  const char *name;
  uint32_t kinds; /* the rest are passed over */
  GBytes *bytes;
  CaromWorld *world; /* NULL for a log */
  GString *played;   /* the log of the world's latest tick */
  GError *stop;      /* why the world was stopped */
  GError *error;     /* why the log could not be read */

  Lines lines; /* stands at `event` */
  Fields event;
} EventSource;

/* Opens a log, or a scenario under the setup and any `more` settings. False once it has said what
 * is wrong; clear the source either way. */
bool event_source_open(EventSource *source, const char *path, const Setup *setup, char **more,
                       uint32_t kinds);

/* Moves to the next event. False at the end, and on an error. */
bool event_source_next(EventSource *source);

void event_source_clear(EventSource *source);
