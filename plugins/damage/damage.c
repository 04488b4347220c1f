/* The first side hits the second: once a contact, at intervals, or until it is spent. */
#include "family.h"

typedef struct {
  CaromAmount amount;
  const char *kind;
  int64_t every, max_hits;
} Params;

enum { SPENT = -1 };

typedef struct {
  int64_t hits; /* or SPENT, which no later `max-hits` undoes */
} Source;

typedef struct {
  uint8_t landed;
} Contact;

static void configure(CaromCall *call)
{
  const Params *with = call->params;

  if (with->every && with->max_hits)
    carom_reject(call, "max-hits",
                 "'max-hits' hits each object once and 'every' hits it again: give only one");
  if (with->max_hits)
    carom_declare(call, CAROM_MAKES_CAUSE, "spent");
}

static bool strike(CaromCall *call)
{
  const Params *with = call->params;
  double amount = carom_amount(call, call->self, with->amount);

  return carom_hit(call, call->self, call->other, amount, with->kind) == CAROM_LANDED;
}

/* Asking again by size has the host check it, since a save may hold anything. */
static const Victim *recall(CaromCall *call, CaromId target)
{
  return carom_pair_block(call, call->self, target, 0)
             ? carom_pair_block(call, call->self, target, sizeof(Victim))
             : NULL;
}

static void remember(CaromCall *call, CaromId target)
{
  Victim *victim = carom_pair_block(call, call->self, target, sizeof(Victim));

  if (victim)
    victim->hit_at = call->tick;
}

static void strike_until_landed(CaromCall *call)
{
  Contact *contact = call->contact_state;

  if (!contact->landed)
    contact->landed = strike(call);
  if (contact->landed)
    call->verdict = CAROM_DONE;
}

static void strike_at_intervals(CaromCall *call, CaromId target, int64_t every)
{
  const Victim *victim = recall(call, target);

  if (victim && victim->hit_at && call->tick - victim->hit_at < every)
    carom_decline(call, "it had hit that target too lately, as its 'every' is {every}", 0, 0);
  else if (strike(call))
    remember(call, target);
}

/* Each member has a contact of its own, so what they share is kept with the source. */
static void strike_family(CaromCall *call, CaromId head)
{
  const Params *with = call->params;
  Contact *contact = call->contact_state;
  Victim *victim = carom_pair_block(call, call->self, head, sizeof(Victim));

  if (!victim)
    return;
  if (!with->every && family_is_met_anew(call, victim))
    victim->hit_at = 0;
  if (family_admits(call, victim)) {
    if (with->every)
      strike_at_intervals(call, head, carom_integer(call, call->self, with->every));
    else if (!victim->hit_at && strike(call))
      victim->hit_at = call->tick;
  }

  /* In case its last part goes while the source still touches it. */
  contact->landed = victim->hit_at != 0;
}

static void strike_until_spent(CaromCall *call, CaromId target, int64_t max_hits)
{
  Source *source = call->object_state;

  call->verdict = CAROM_DONE;
  if (source->hits == SPENT || (source->hits > 0 && recall(call, target))) {
    carom_decline(call, source->hits == SPENT ? "it was spent" : "it had hit that target before", 0,
                  0);
    return;
  }

  source->hits++;
  strike(call);
  if (source->hits < max_hits) {
    remember(call, target);
    return;
  }
  source->hits = SPENT;
  carom_kill(call, call->self, "spent");
}

static void contact(CaromCall *call)
{
  const Params *with = call->params;
  CaromId target = family_head(call, call->other);

  if (with->max_hits)
    strike_until_spent(call, target, carom_integer(call, call->self, with->max_hits));
  else if (target != call->other || family_has_members(call, target))
    strike_family(call, target);
  else if (with->every)
    strike_at_intervals(call, target, carom_integer(call, call->self, with->every));
  else
    strike_until_landed(call);
}

/* clang-format off */
CAROM_PLUGIN(damage,
  .help = "The first side hits the second, on each tick of a contact until a hit lands",
  .forms = CAROM_DIRECTED,
  .configure = configure,
  .contact = contact,
  .object_size = sizeof(Source),
  .contact_size = sizeof(Contact),
  .formulas = "every|max-hits",
  CAROM_PARAMS(Params,
    CAROM_AMOUNT(Params, amount, "1", "0..infinite", "Health to take, which may be infinite"),
    CAROM_TEXT(Params, kind, "impact", CAROM_MAKES_KIND, "The kind of hit"),
    CAROM_INTEGER(Params, every, NULL, "1..",
                  "Hit a target again this many ticks after each landing on it"),
    CAROM_INTEGER(Params, max_hits, NULL, "1..",
                  "Hit this many different objects, each once, and then die as spent")));
