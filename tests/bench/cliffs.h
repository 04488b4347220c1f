/* The benchmark of tests/cliffs/. */
#pragma once

/* The names of the cliffs to time, or NULL for all. */
extern char **cliffs_chosen;

void bench_cliffs(void);
