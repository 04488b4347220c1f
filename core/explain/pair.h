/* The story of two objects: pair.c gathers the evidence, and verdict.c judges it. */
#pragma once

#include "explain/rules.h"

/* How the two stood to each other in a tick in which both moved. */
typedef enum {
  PAIR_STATUS_UNPAIRED,
  PAIR_STATUS_GHOSTLY,
  PAIR_STATUS_SOLID,
  PAIR_STATUS_COUNT
} PairStatus;

/* The nearest that they came with one status. */
typedef struct {
  uint64_t ticks; /* spent with this status; the rest is set only if there were any */
  int64_t tick;
  double time, gap, reach;
  CaromType types[2];
  CaromId ghost;
  CaromEvent stop; /* by which a third object stopped one of them in that tick, if one did */
  bool converging; /* their paths, had they gone on, led into each other's bounding circles */
} ClosestApproach;

/* Events of one kind. */
typedef struct {
  uint64_t count;
  CaromEvent first;
  const char *working; /* of the formulas behind the first, in PairEvidence.workings */
} EventCount;

typedef struct {
  StoryWriter writer;
  CaromId ids[2];
  int64_t first_tick, last_tick; /* those asked about */
  bool whole_run;

  /* As the two stand, up to the last tick asked about, or else as they are first added. */
  CaromObject objects[2];
  double radii[2];       /* theirs: a shape may not outlast the tick */
  CaromObject former[2]; /* what one was, if it has changed type since this tick's move */

  /* The ticks asked about. */
  ClosestApproach approaches[PAIR_STATUS_COUNT];
  EventCount begun, refused, skipped, blocked, changed, landed, bent;
  EventCount by_proxy[2]; /* hits on the other by what each owns */
  uint64_t idle_ticks;    /* spent in a contact that had already hit */
  bool met;
  bool are_family; /* when both were last there */
  GStringChunk *workings;

  /* The run so far. A `kind` of 0 means that there has been no such event. */
  unsigned open_contacts;
  CaromEvent last_begin, last_skip, last_hit, last_bend;
  CaromEvent last_stop; /* of either, by a third object */
  bool contact_has_hit, contact_has_skip;
} PairEvidence;

/* As carom_explain_ids(), for two objects. */
CaromStory *pair_explain(const CaromReplay *replay, CaromId first, CaromId second, int64_t tick,
                         GError **error);

/* Gives the story its answer, rules and remarks. */
void verdict_write(PairEvidence *pair, const CaromWorld *world);

/* The two with the types that they had at an approach, or with NULL as they stand. */
static inline Couple pair_couple(const PairEvidence *pair, const ClosestApproach *approach)
{
  if (approach)
    return (Couple){approach->types[0], approach->types[1], pair->objects};
  return (Couple){pair->objects[0].type, pair->objects[1].type, pair->objects};
}
