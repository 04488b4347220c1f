/* Timing Carom: in this process, and as the `carom` program. Any failure ends the benchmark. */
#pragma once

#include "workload.h"

enum { ROUNDS = 3, USUAL = 100000 };

CaromScenario *measure_load(const GString *yaml);

Timing measure_run(CaromScenario *scenario, unsigned threads);

/* Plays this many ticks. */
void measure_ticks(CaromWorld *world, unsigned ticks);

/* The centres of a world's first objects, as CaromVec. */
GArray *measure_centres(const CaromWorld *world, unsigned count);

/* Prints a line of results. Times are in seconds. */
void measure_report(const char *what, double ours, double theirs, double ratio, const char *note);

/* Runs a scenario on one thread and on two, and reports it against Chipmunk's time. */
void measure_against(const char *what, CaromScenario *scenario, double peer, const char *setting);

/* Seconds for libyaml alone to parse a text into events. */
double measure_libyaml(const GString *yaml);

typedef struct {
  double seconds; /* of the run, by the program's own account */
  double megabytes;
} Usage;

/* Runs `carom run` on one thread, with --events if `events` is not NULL. */
Usage measure_program(const char *path, const char *events);

G_NORETURN void measure_fail(const char *message);
