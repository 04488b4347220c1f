/* A hit leaves an effect on its target, which outlasts the contact and the source. */
#include <carom/plugin.h>

typedef struct {
  CaromList kinds;
  const CaromSelector *from;
  int64_t ticks, every, stacks;
  double damage, slow;
  const char *kind, *look;
} Params;

typedef struct {
  CaromOrigin from; /* the latest attacker, who gets the credit */
  int64_t stacks;
  int64_t since, renewed; /* the ticks of the first hit and of the latest */
} Effect;

typedef struct {
  int64_t renewed; /* the tick of the latest hit on any subject */
} Outbreak;

static void configure(CaromCall *call)
{
  Params *with = call->draft;

  if (!with->look)
    with->look = with->damage == 0 && with->slow > 0 ? "slowed" : "poisoned";
}

static bool has_worn_off(CaromCall *call, const Effect *effect)
{
  const Params *with = call->params;

  return effect->stacks == 0 || call->tick - effect->renewed > with->ticks;
}

static void hurt(CaromCall *call)
{
  const Params *with = call->params;
  const CaromHit *hit = call->hit;
  Outbreak *outbreak = call->rule_state;
  Effect *effect = call->object_state;

  /* An effect that its own damage renewed would never end. */
  if (hit->rule == call->rule || !carom_allows(with->kinds, hit->kind) ||
      !carom_selects(call, with->from, hit->from.type))
    return;

  if (has_worn_off(call, effect))
    *effect = (Effect){.since = call->tick};
  if (effect->stacks < with->stacks)
    effect->stacks++;
  effect->from = hit->from;
  effect->renewed = outbreak->renewed = call->tick;
  carom_mark(call, call->self, with->look, (double)with->ticks);
}

static void afflict(CaromCall *call, CaromId id, Effect effect)
{
  const Params *with = call->params;
  double stacks = (double)effect.stacks;

  if (with->slow > 0)
    carom_slow(call, id, carom_pow(call, 1 - with->slow, stacks));
  if (with->damage > 0 && (call->tick - effect.since) % with->every == 0)
    carom_hit_from(call, &effect.from, id, stacks * with->damage, with->kind);
}

/* This is no `tick` hook, so that the rule's `if` and `chance` decide only who is afflicted. */
static void pulse(CaromCall *call)
{
  const Params *with = call->params;
  const Outbreak *outbreak = call->rule_state;

  if (call->tick - outbreak->renewed > with->ticks)
    return;

  CaromFinds subjects = carom_all(call, call->subjects);

  for (uint64_t i = 0; i < subjects.count; i++) {
    const Effect *effect = carom_state_of(call, subjects.items[i].id);

    if (effect && !has_worn_off(call, effect) && call->tick > effect->since)
      afflict(call, subjects.items[i].id, *effect);
  }
}

/* clang-format off */
CAROM_PLUGIN(status,
  .help = "A hit leaves an effect on a subject: damage over time, slowing, or both",
  .forms = CAROM_FOR,
  .configure = configure,
  .pulse = pulse,
  .hurt = hurt,
  .rule_size = sizeof(Outbreak),
  .object_size = sizeof(Effect),
  CAROM_PARAMS(Params,
    CAROM_TEXTS(Params, kinds, CAROM_REQUIRED, CAROM_NEEDS_KIND, "The kinds of hit that leave it"),
    CAROM_SELECTOR(Params, from, "any", "Only the hits of these sources leave it"),
    CAROM_INTEGER(Params, ticks, CAROM_REQUIRED, "1..", "How long it lasts after the latest hit"),
    CAROM_NUMBER(Params, damage, "0", "0..", "The hit that each stack deals"),
    CAROM_INTEGER(Params, every, "1", "1..", "Ticks between those hits"),
    CAROM_TEXT(Params, kind, "status", CAROM_MAKES_KIND, "Their kind"),
    CAROM_NUMBER(Params, slow, "0", "0..1", "The share of its speed that each stack takes away"),
    CAROM_INTEGER(Params, stacks, "1", "1..", "How many hits can add up"),
    CAROM_TEXT(Params, look, NULL, CAROM_NO_ROLE,
               "How painters show it, such as burning; by default poisoned or slowed")));
