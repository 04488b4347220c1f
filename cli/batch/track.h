/* One run's measures at evenly spaced ticks, to set beside other runs'. */
#pragma once

#include "shared/chart/series.h"

enum { TRACK_MOST_MEASURES = 32, TRACK_MOST_SAMPLES = 512 };

typedef struct {
  char *name;
  SeriesKind kind;
  size_t index; /* among the world's measures */
  double samples[TRACK_MOST_SAMPLES], last;
} TrackLine;

typedef struct {
  GPtrArray *lines;
  bool listed;    /* under `measure` */
  bool left_out;  /* there were too many */
  int64_t stride; /* ticks between samples: a power of two, so that any two tracks have ticks in
                     common */
  int64_t last_tick;

  char **shown, **hidden;
  GArray *values; /* of all the measures that have been seen */
} Track;

/* `shown` and `hidden` are the names in --show and --hide, or NULL. They must outlast it. */
Track *track_new(const CaromScenario *scenario, char **shown, char **hidden);
void track_free(Track *track);

/* Call it after each tick, from 0. */
void track_add(Track *track, CaromWorld *world);

/* The line of a name, or NULL. */
const TrackLine *track_find(const Track *track, const char *name);

/* A line's value at a multiple of the stride. A run that has ended keeps its last. */
double track_value(const Track *track, const TrackLine *line, int64_t tick);
