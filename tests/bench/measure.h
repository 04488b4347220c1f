/* Timing Carom: in this process, and as the `carom` program. Any failure ends the benchmark. */
#pragma once

#include "workload.h"

CaromScenario *measure_load(const GString *yaml);

Timing measure_run(CaromScenario *scenario, unsigned threads);

/* Seconds for libyaml alone to parse a text into events. */
double measure_libyaml(const GString *yaml);

typedef struct {
  double seconds; /* of the run, by the program's own account */
  double megabytes;
} Usage;

/* Runs `carom run` on one thread, with --events if `events` is not NULL. */
Usage measure_program(const char *path, const char *events);

G_NORETURN void measure_fail(const char *message);
