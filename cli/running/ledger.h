/* Who hit whom and who died of what, added up as a run goes on, in little memory. */
#pragma once

#include <carom/carom.h>

/* An object as a person would call it. Either may be NULL. */
typedef struct {
  const char *name, *type;
} Party;

/* What makes events alike. The strings are the world's. */
typedef struct {
  CaromEventKind kind; /* a hit, a blocked hit or a death */
  uint32_t rule;       /* the rule that blocked, or that killed without a hit */
  Party target, source, credit;
  const char *hit_kind, *cause;
} Deed;

typedef struct {
  Deed deed;
  uint64_t count;
  double amount;
  int64_t first_tick, last_tick;
} LedgerEntry;

typedef struct Ledger Ledger;

/* Listens to a world that has not started. Free the ledger first. */
Ledger *ledger_new(CaromWorld *world);
void ledger_free(Ledger *ledger);

/* The `most` weightiest LedgerEntry of these kinds, in the order in which they began. Those with
 * names weigh most; if they are too many to show, all are told by type. */
GArray *ledger_digest(const Ledger *ledger, uint32_t kinds, unsigned most);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Ledger, ledger_free)
