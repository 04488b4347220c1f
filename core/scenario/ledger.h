/* What a save keeps of the CaromChecks that follow a world. */
#pragma once

#include "state/state.h"

#include <carom/checks.h>

/* One expectation. The first three tell it from the others. */
typedef struct {
  const char *subject, *expected;
  int64_t tick;       /* 0 for the last */
  uint64_t heard;     /* the events that its `where` has let through */
  const char *actual; /* NULL until it is judged */
  int64_t judged_at;
  bool passed;
} LedgerLine;

typedef struct {
  ARRAY(LedgerLine) lines;
  ARRAY(Identity) departed; /* by id */
} Ledger;

/* Its texts are the checks' own. */
void checks_write_ledger(const CaromChecks *checks, Ledger *ledger);

/* Once the world has been resumed. What the ledger cannot answer for is skipped. */
void checks_read_ledger(CaromChecks *checks, const Ledger *ledger);
