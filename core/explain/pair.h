/* The story of two objects: pair.c gathers the evidence, and verdict.c judges it. */
#pragma once

#include "explain/teller.h"

/* How the two stood to each other in a tick in which both moved. */
typedef enum { FOOTING_UNPAIRED, FOOTING_GHOSTLY, FOOTING_SOLID, FOOTING_COUNT } Footing;

/* The nearest that they came on one footing. */
typedef struct {
  uint64_t ticks; /* spent on this footing; the rest is set only if there were any */
  int64_t tick;
  double time, gap, reach;
  CaromType types[2];
  CaromId ghost;
  bool converging; /* their paths, had they gone on, led into each other's bounding circles */
} Approach;

/* Events of one kind. */
typedef struct {
  uint64_t count;
  CaromEvent first;
} Tally;

typedef struct {
  Teller teller;
  CaromId ids[2];
  int64_t first_tick, last_tick; /* those asked about */
  bool whole_run;

  /* As the two stand, up to the last tick asked about, or else as they are first added. */
  CaromObject objects[2];
  CaromObject former[2]; /* what one was, if it has changed type since this tick's move */

  /* The ticks asked about. */
  Approach approaches[FOOTING_COUNT];
  Tally begun, refused, skipped, blocked, changed, landed;
  Tally by_proxy[2];   /* hits on the other by what each owns */
  uint64_t idle_ticks; /* spent in a contact that had already hit */
  bool met;

  /* The run so far. A `kind` of 0 means that there has been no such event. */
  unsigned open_contacts;
  CaromEvent last_begin, last_skip, last_hit;
  bool contact_has_hit, contact_has_skip;
} Pair;

/* As carom_explain_ids(), for two objects. */
CaromStory *pair_explain(const CaromReplay *replay, CaromId first, CaromId second, int64_t tick,
                         GError **error);

/* Gives the story its answer, rules and remarks. */
void verdict_tell(Pair *pair, const CaromWorld *world);
