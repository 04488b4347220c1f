/* A run's measures over time, in bounded memory. */
#pragma once

#include <carom/carom.h>

enum { SERIES_MOST_LINES = 1000 };

typedef enum { SERIES_OF_FORMULA, SERIES_OF_COUNT, SERIES_OF_COUNTER } SeriesKind;

typedef struct {
  char *name;
  SeriesKind kind;

  /* CaromVec: a tick and its value, or NaN. Where the value holds, only the ends are kept. A long
   * run keeps the least and the greatest of each stretch, so no peak is lost. */
  GArray *points;
  int64_t appeared, first_change; /* ticks; the second is -1 while it has not changed */
  double now;                     /* as of series_read() */
} SeriesLine;

typedef struct {
  GArray *lines;
  bool listed;                   /* under `measure`, and so all worth showing */
  int64_t first_tick, last_tick; /* the second is -1 while it is empty */
} Series;

Series *series_new(const CaromScenario *scenario);
void series_free(Series *series);

/* Adds the world's tick, unless the series has got that far already. */
void series_add(Series *series, CaromWorld *world);

/* Sets each line's `now`, at any tick. */
void series_read(Series *series, CaromWorld *world);

/* Forgets all that followed a tick. */
void series_cut(Series *series, int64_t tick);

static inline const SeriesLine *series_line(const Series *series, guint index)
{
  return &g_array_index(series->lines, SeriesLine, index);
}

/* A copy with up to `most` lines, for a small chart. Of the types and counters it takes those that
 * changed first, so that a line keeps its place as the run goes on. */
Series *series_excerpt(const Series *series, unsigned most);

/* What a scenario's measure of this index is of. */
SeriesKind series_kind(const CaromScenario *scenario, size_t index);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Series, series_free)
