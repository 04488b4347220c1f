/* The matrix: from a pair of types to the rules that run when they meet.
 *
 * Sixteen million pairs are possible, so a cell is worked out when its types first meet, and types
 * that no rule tells apart share theirs. A cell never changes once made. Each world has its own
 * matrix, so that none needs a lock. */
#pragma once

#include "policy/policy.h"

/* A rule, and where it keeps its state within a subject's. Offsets here are in words. */
typedef struct {
  const Rule *rule;
  uint32_t offset;
} Duty;

/* What the rules have to do with one type. */
typedef struct {
  ARRAY(Duty) duties; /* the rules that it is a subject of, in order */
  RuleList between;   /* those that have it on either side, in order */
  uint32_t hooks;     /* a bit for each hook that a duty has */
  uint32_t state_words;
  double reach; /* the greatest `within` that pairs it; negative if none does */
} Roster;

/* One run of a rule on a pair. */
typedef struct {
  Duty duty;               /* of the object that is `self` */
  bool swapped;            /* that is the second of the pair */
  uint32_t contact_offset; /* a gated rule has one word of the core's before the plugin's */
} Step;

typedef ARRAY(Step) Steps;

/* A cell's rules of one `within`. */
typedef struct {
  uint32_t range;
  Steps steps;
  uint32_t hooks;
  uint32_t state_words;
} Band;

typedef struct {
  Steps admits;
  ARRAY(Band) bands;
} Cell;

typedef struct Matrix Matrix;

Matrix *matrix_new(const Policy *policy);
void matrix_free(Matrix *matrix);

const Roster *matrix_roster(Matrix *matrix, CaromType type);

/* The cell of two objects' types, the lower id's first. */
const Cell *matrix_cell(Matrix *matrix, CaromType first, CaromType second);

/* A cell's band of a range, or NULL. */
const Band *cell_band(const Cell *cell, uint32_t range);

/* A rule's duty in a roster, or NULL if the type is not its subject. */
const Duty *roster_duty(const Roster *roster, const Rule *rule);
