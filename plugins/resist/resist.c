/* Softens or sharpens hits: first by armour, then by a factor, then with a shield. */
#include <carom/plugin.h>

#include <math.h>

typedef struct {
  const CaromSelector *from;
  CaromList kinds;
  CaromAmount armour, factor;
  double shield, regen;
  int64_t delay;
  const char *pool;
} Params;

typedef struct {
  double reaching; /* how much of the hit under way reaches the shield */
  int64_t resting; /* ticks until it regenerates again */
} Subject;

static void configure(CaromCall *call)
{
  const Params *with = call->params;

  if (with->regen && !with->shield)
    carom_reject(call, "regen", "'regen' refills a shield, so give its size as 'shield'");
  if (!with->regen)
    carom_unhook(call, CAROM_HOOK_TICK);
  if (with->shield) {
    carom_declare(call, CAROM_MAKES_PROP, with->pool);
  } else {
    carom_unhook(call, CAROM_HOOK_BORN);
    carom_unhook(call, CAROM_HOOK_HURT);
  }
}

static double clamp(double value, double low, double high)
{
  return value < low ? low : value > high ? high : value;
}

typedef struct {
  double size, charge;
} Shield;

/* The charge is kept in a prop, where a pickup can refill it and a condition can read it. */
static Shield shield_of(CaromCall *call)
{
  const Params *with = call->params;
  double size = carom_number(call, call->self, with->shield);

  return (Shield){size, clamp(carom_prop(call, call->self, with->pool, size), 0, size)};
}

static void recharge(CaromCall *call, double by)
{
  const Params *with = call->params;
  Shield shield = shield_of(call);
  double charge = clamp(shield.charge + by, 0, shield.size);

  carom_set_prop(call, call->self, with->pool, charge);
  carom_mark(call, call->self, "shielded", charge > 0 ? INFINITY : -1);
}

static void born(CaromCall *call)
{
  recharge(call, 0);
  carom_decline(call, NULL, 0, 0);
}

static void tick(CaromCall *call)
{
  const Params *with = call->params;
  Subject *subject = call->object_state;

  if (subject->resting > 0)
    subject->resting--;
  else
    recharge(call, carom_number(call, call->self, with->regen));
  carom_decline(call, NULL, 0, 0);
}

static void guard(CaromCall *call)
{
  const Params *with = call->params;
  Subject *subject = call->object_state;
  CaromHit *hit = call->hit;

  subject->reaching = 0;
  if (hit->amount == INFINITY || !carom_allows(with->kinds, hit->kind) ||
      !carom_selects_object(call, with->from, hit->from.source, hit->from.type)) {
    carom_decline(call,
                  hit->amount == INFINITY ? "the hit was infinite"
                                          : "the hit did not match its 'from' or 'kinds'",
                  0, 0);
    return;
  }

  double past_armour = hit->amount - carom_amount(call, call->self, with->armour);
  double factor = carom_amount(call, call->self, with->factor);

  hit->amount = past_armour > 0 && factor > 0 ? past_armour * factor : 0;
  if (with->shield) {
    subject->reaching = hit->amount;
    hit->amount -= clamp(hit->amount, 0, shield_of(call).charge);
  }
}

/* The shield pays only now, since a later guard might have blocked the hit. */
static void hurt(CaromCall *call)
{
  const Params *with = call->params;
  Subject *subject = call->object_state;

  if (subject->reaching > 0) {
    recharge(call, -subject->reaching);
    *subject = (Subject){.resting = carom_integer(call, call->self, with->delay)};
  }
  carom_decline(call, NULL, 0, 0);
}

/* clang-format off */
CAROM_PLUGIN(resist,
  .help = "Lessens or worsens finite hits, by armour, then a factor, then a shield",
  .forms = CAROM_FOR,
  .configure = configure,
  .born = born,
  .tick = tick,
  .guard = guard,
  .hurt = hurt,
  .object_size = sizeof(Subject),
  .formulas = "shield|regen|delay",
  CAROM_PARAMS(Params,
    CAROM_SELECTOR(Params, from, "any", "Resist only the hits of these sources"),
    CAROM_TEXTS(Params, kinds, NULL, CAROM_NEEDS_KIND, "Resist only these kinds of hit"),
    CAROM_AMOUNT(Params, armour, "0", "0..", "Taken off each hit"),
    CAROM_AMOUNT(Params, factor, "1", "0..", "Multiplies what is left; above 1 is a weakness"),
    CAROM_NUMBER(Params, shield, NULL, "0..", "The size of a pool that absorbs what is left then"),
    CAROM_NUMBER(Params, regen, "0", "0..", "What the shield regains each tick"),
    CAROM_INTEGER(Params, delay, "0", "0..", "Ticks after a hit in which it regains nothing"),
    CAROM_TEXT(Params, pool, "shield", CAROM_NO_ROLE, "The prop that holds the shield's charge")));
