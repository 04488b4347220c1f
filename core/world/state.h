/* All that a world is between ticks, and so all that a snapshot holds. It has no pointer into
 * itself or into a world. */
#pragma once

#include "base/arena.h"
#include "world/blocks.h"
#include "world/store.h"

enum { EVENT_KINDS = 12 };
G_STATIC_ASSERT(CAROM_EVENT_NOTE == 1 << (EVENT_KINDS - 1));

enum {
  HAS_BEGUN = 1 << 0, /* and not ended */
  IS_QUIET = 1 << 1,  /* no rule needs to hear that it continues */

  /* These last only for a tick. */
  IS_HELD = 1 << 2, /* as found: the two had not parted at time 0 */
  WAS_MET = 1 << 3,
  MEETING_DUE = 1 << 4, /* at its `time`; if it was met already, this is a new contact */
  JOSTLE_DUE = 1 << 5,
  IS_SOLID = 1 << 6, /* one of its rules has a `jostle` */
  IS_DUE = MEETING_DUE | JOSTLE_DUE,
};

typedef struct {
  Slot a, b; /* the lower first */
  double time;
  uint32_t state; /* its rules', in State.plugin_states */
  uint16_t range;
  uint16_t flags;
} Contact;

typedef ARRAY(Contact) Contacts;

/* What a name stands for in a world. */
typedef struct {
  double counter;
  CaromId holder;
  int64_t pressed; /* the last tick in which the key went down */
  bool is_counter, held;
} Binding;

typedef struct {
  uint64_t random;
  uint64_t firings;
} RuleRecord;

/* A CaromHit with no pointers. */
typedef struct {
  CaromOrigin from;
  CaromId target;
  double asked, amount, lost;
  CaromName kind;
  uint32_t rule;
} Hit;

typedef struct {
  CaromId id;
  CaromName cause;
  uint32_t rule;
  Hit hit; /* with no target unless a hit doomed it */
} Doom;

/* Who asked for a run of pending objects, which ends at the next litter's first id. */
typedef struct {
  CaromId first, parent;
  uint32_t rule;
} Litter;

/* What the next commit will do to an object. */
typedef struct {
  CaromId id;
  CaromType becomes; /* or 0, to be placed */
  uint32_t rule;
  Vec at;
} Change;

/* How an object's next move will differ from its velocity. */
typedef struct {
  Slot slot;
  bool aimed; /* it goes to the target instead */
  Vec target, push;
} Nudge;

typedef struct {
  CaromName key;
  bool down;
} Keystroke;

#define STATE_ARRAYS(X)                                                                            \
  X(plugin_states.words)                                                                           \
  X(extras.words)                                                                                  \
  X(contacts)                                                                                      \
  X(rule_states)                                                                                   \
  X(rules)                                                                                         \
  X(bindings)                                                                                      \
  X(counters)                                                                                      \
  X(dooms)                                                                                         \
  X(early_dooms)                                                                                   \
  X(litters)                                                                                       \
  X(changes)                                                                                       \
  X(nudges)                                                                                        \
  X(keystrokes)

typedef struct {
  bool started;
  int64_t tick;
  uint64_t seed;
  CaromName outcome;
  uint64_t totals[EVENT_KINDS];
} Progress;

typedef struct {
  Progress progress;
  Store store;
  Names *names;
  Blocks blocks;
  Arena plugin_states; /* it never grows while a hook runs */
  Arena extras;

  Contacts contacts; /* between ticks, by a, b and range; those that have ended may linger */
  ARRAY(uint64_t) rule_states;
  ARRAY(RuleRecord) rules;
  ARRAY(Binding) bindings;   /* by name */
  ARRAY(CaromName) counters; /* in order of first use */

  ARRAY(Doom) dooms;
  ARRAY(Doom) early_dooms; /* of the pending, which must be added before they can die */
  ARRAY(Litter) litters;   /* the pending are the last slots */
  ARRAY(Change) changes;
  ARRAY(Nudge) nudges;
  ARRAY(Keystroke) keystrokes;
} State;

void state_init(State *state, const Model *model);
void state_clear(State *state);

/* The store must then be reindexed before it is used. */
void state_copy(State *state, const State *source);

/* A name's binding, to change. Another call may move it. */
Binding *state_bind(State *state, CaromName name);

/* A name's binding, or zeros. */
static inline Binding state_binding(const State *state, CaromName name)
{
  return name < state->bindings.count ? state->bindings.items[name] : (Binding){0};
}

/* The first slot of the pending objects, or the count. */
static inline Slot state_first_pending(const State *state)
{
  const Store *store = &state->store;

  if (state->litters.count == 0)
    return store->count;
  return store->count - (Slot)(store->last_id - state->litters.items[0].first + 1);
}

/* Adds to a counter. False, with no change, if the sum would not be finite. */
bool state_add(State *state, CaromName counter, double amount);

/* A BlockTest, given the State: whether the objects that a block is about are still there. */
bool state_wants_block(const BlockKey *key, const void *data);
