/* Drifting circles against Chipmunk, on several scenes of each workload. */
#pragma once

#include <stdbool.h>

void bench_peer(void);
void bench_small(void);

/* Writes a PNG of what those have reported. */
bool headline_plot(const char *path);
