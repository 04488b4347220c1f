/* A scene in a form that can be turned, moved, resized and so on, and written as a scenario. */
#pragma once

#include <carom/carom.h>

typedef struct {
  unsigned kind;
  CaromVec at, velocity;
  double angle, spin, scale;
  const char *more; /* further keys, each after a comma */
} Thing;

/* In its texts, <3> is a length and <0, 1> a vector, which change along with the scene. */
typedef struct {
  const char *name;
  GPtrArray *kinds, *bodies; /* the types that have things: their names, and their keys */
  const char *rest;          /* any other types, and then further sections */
  GArray *things;
  bool is_steered; /* its rules set velocities, so it cannot drift */
  bool has_solids; /* which must keep near the origin */
  GStringChunk *texts;
} Subject;

/* One of the workloads, from 0, with about `count` things; NULL past the last. */
Subject *subject_of_workload(unsigned place, unsigned count);

/* A scenario's objects as they are after some play, under a `tally` for each range of each pair
 * that its rules pair. Its own rules would play another game once it was turned. */
Subject *subject_of_file(const char *path);

void subject_free(Subject *subject);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Subject, subject_free)
