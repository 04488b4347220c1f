/* The first side hits the second: once a contact, at intervals, or until it is spent. */
#include <carom/plugin.h>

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
  bool landed;
} Contact;

/* What a source remembers of one target, even while the two are apart. */
typedef struct {
  int64_t hit_at;
} Victim;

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

static const Victim *recall(CaromCall *call)
{
  return carom_pair_block(call, call->self, call->other, 0);
}

static void remember(CaromCall *call)
{
  Victim *victim = carom_pair_block(call, call->self, call->other, sizeof(Victim));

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

static void strike_at_intervals(CaromCall *call, int64_t every)
{
  const Victim *victim = recall(call);

  if (victim && call->tick - victim->hit_at < every)
    return;
  if (strike(call))
    remember(call);
}

static void strike_until_spent(CaromCall *call, int64_t max_hits)
{
  Source *source = call->object_state;

  call->verdict = CAROM_DONE;
  if (source->hits == SPENT || (source->hits > 0 && recall(call)))
    return;

  source->hits++;
  strike(call);
  if (source->hits < max_hits) {
    remember(call);
    return;
  }
  source->hits = SPENT;
  carom_kill(call, call->self, "spent");
}

static void contact(CaromCall *call)
{
  const Params *with = call->params;

  if (with->max_hits)
    strike_until_spent(call, carom_integer(call, call->self, with->max_hits));
  else if (with->every)
    strike_at_intervals(call, carom_integer(call, call->self, with->every));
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
