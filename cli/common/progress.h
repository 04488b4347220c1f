/* A progress bar on standard error. It shows only on a terminal, and only once the work has taken
 * long enough to wonder about. */
#pragma once

#include <glib.h>
#include <stdint.h>

typedef struct {
  const char *unit;
  uint64_t total;
  int64_t began, next_draw; /* microseconds */
  gboolean enabled, shown;
} ProgressBar;

/* A bar for `total` of a unit, such as "ticks". */
ProgressBar progress_begin(const char *unit, uint64_t total);

/* Says how many are done. Cheap enough to call on every tick. */
void progress_update(ProgressBar *progress, uint64_t done);

/* Wipes the bar, before other output or at the end. A later update draws it again. */
void progress_clear(ProgressBar *progress);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ProgressBar, progress_clear)
