/* The benchmarks' scenes: one list of drifting circles, for Carom and its peer alike. */
#pragma once

#include <carom/carom.h>

enum { TICKS = 50 };

typedef enum { GAS, MIXED, BULLETS, CLUSTERS, SHAPES, BATTLE, PILE, TYPES } Scene;

typedef struct {
  Scene scene;
  unsigned count;
  bool sweep, wrap;
  unsigned seed;
  bool shuffled; /* otherwise the giants come first, the ships last, and each clump together */
} Workload;

typedef struct {
  CaromVec at, velocity;
  double radius;
  bool ship; /* of the second kind, in a scene that has two */
} Circle;

typedef struct {
  double seconds; /* for TICKS ticks, loading apart */
  uint64_t begins, deaths;
  double cpu_seconds;
} Timing;

const char *scene_name(Scene scene);

/* The same circles on every call. */
GArray *workload_circles(Workload workload);

/* A scenario that lists them. */
GString *workload_yaml(Workload workload);

/* Appends ", KEY: [X, Y]". */
void workload_write_point(GString *yaml, const char *key, CaromVec point);

/* Seconds of this process's time on any core. */
double cpu_seconds(void);

/* Seconds on a steady clock. */
double clock_seconds(void);
