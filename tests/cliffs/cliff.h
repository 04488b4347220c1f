/* A cliff is a small change to a scene that could make it far slower. Each is a pair of scenes, a
 * plain one and a hard one, with the most that the hard one may cost against the plain one. The
 * benchmark holds them to that in CPU time, and the test in counted work. */
#pragma once

#include <carom/carom.h>

typedef struct {
  const char *name;
  const char *what; /* "the hard scene, against the plain one" */

  /* Appends either scene. `size` means what the writer likes. */
  void (*write)(GString *yaml, unsigned size, bool hard);
  unsigned bench_size, test_size; /* with 0 it has no test */
  double most;

  uint32_t counted; /* COUNT() of each kind of work that the test adds up; 0 for all */
  bool loading;     /* the benchmark times loading too, and not just the ticks */
  bool checking;    /* what counts is `carom check`, and nothing is played */
  void (*after_tick)(CaromWorld *world);
} Cliff;

/* The most that ten times the size may cost. */
#define IN_STEP 15

#define COUNT(kind) (1U << CAROM_WORK_##kind)

/* Each table ends with a row of zeros. */
extern const Cliff rule_cliffs[], space_cliffs[], feature_cliffs[];

/* From 0, through all the tables; NULL past the last. */
const Cliff *cliff_at(size_t place);

typedef struct {
  double seconds; /* of CPU time */
  uint64_t work;
} CliffCost;

/* Loads a scene and plays it on one thread. One that is refused or stopped ends the program. Of a
 * cliff, the first needs only the name and the members after `most`. */
CliffCost cliff_play_text(const Cliff *cliff, const GString *yaml);
CliffCost cliff_play(const Cliff *cliff, unsigned size, bool hard);

/* Adds a test for each cliff of checking, or for each of the rest. */
void cliff_add_tests(bool checking, GTestDataFunc test);

void cliff_expect_ratio(const Cliff *cliff, double plain, double hard);

/* Takes a list of CaromProblem. */
void cliff_expect_no_errors(GPtrArray *problems);

/* A size, or for the hard scene ten times that. */
static inline unsigned grown(unsigned size, bool hard)
{
  return hard ? 10 * size : size;
}

/* The side of a square that so many circles of radius 1 cover a tenth of. */
unsigned gas_side(unsigned count);

/* Appends an entry of `objects` that scatters `count` over a square, at speeds up to 0.3. */
void write_gas(GString *yaml, const char *type, unsigned count, unsigned side);
