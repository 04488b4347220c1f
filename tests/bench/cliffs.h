/* The benchmark of tests/cliffs/. */
#pragma once

/* The names of the cliffs to time, or NULL for all. */
extern char **cliffs_chosen;

void bench_cliffs(void);

/* The workloads, by name, and the scenario files to vary; or NULL, for all of the workloads. */
extern char **variants_chosen;

void bench_variants(void);
