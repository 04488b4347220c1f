/* The benchmarks of solids, crowds and parts, and of worlds that mostly lie still. */
#pragma once

/* Varies the hordes, the walkers' level, and the circles that race Chipmunk. */
extern int motion_seed;

/* Whether to leave Chipmunk out, as when profiling. */
extern int motion_alone;

void bench_horde(void);
void bench_big_horde(void);
void bench_walkers(void);
void bench_tiles(void);
void bench_rays(void);
void bench_parts(void);
void bench_turns(void);
