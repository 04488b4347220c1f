/* Holding a run to its scenario's expectations. */
#ifndef CAROM_CHECKS_H
#define CAROM_CHECKS_H

#include <carom/base.h>

G_BEGIN_DECLS

typedef struct CaromChecks CaromChecks;

typedef enum {
  CAROM_CHECK_WAITING,
  CAROM_CHECK_PASSED,
  CAROM_CHECK_FAILED,
  CAROM_CHECK_SKIPPED,
} CaromCheckStatus;

/* One expectation, and how it has fared. */
typedef struct {
  CaromCheckStatus status;
  CaromPlace place;
  int64_t tick;         /* when it is due, or for one about the last tick, when that came */
  const char *subject;  /* such as "blue's health" */
  const char *expected; /* such as "2" */
  const char *actual;   /* such as "3", or why there is nothing to compare; NULL while waiting */
} CaromCheck;

/* Begins to follow a world. Make it before the world starts or is resumed, and free it before the
 * world. Saves carry on what it has found; an expectation that a save cannot answer for is skipped.
 */
CAROM_EXPORT CaromChecks *carom_checks_new(CaromWorld *world);

/* Frees the checks; NULL is harmless. */
CAROM_EXPORT void carom_checks_free(CaromChecks *checks);

/* Checks what is due at the world's tick. Call it after each step. */
CAROM_EXPORT void carom_checks_update(CaromChecks *checks);

/* Checks what is due at the end, and returns how many have failed. Those that the run never reached
 * fail, unless it was `cut_short` on purpose, when they are skipped. */
CAROM_EXPORT size_t carom_checks_finish(CaromChecks *checks, gboolean cut_short);

/* A check, from 0 in file order, or NULL past the last. It lasts as long as the checks. */
CAROM_EXPORT const CaromCheck *carom_checks_get(const CaromChecks *checks, size_t index);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CaromChecks, carom_checks_free)

G_END_DECLS

#endif
