/* A hit leaves an effect on its target, which outlasts the contact and the source. */
#include <carom/plugin.h>

typedef struct {
  CaromList kinds;
  const CaromSelector *from;
  int64_t ticks, every, stacks;
  double damage, slow;
  const char *kind, *look;
} Params;

/* Its numbers are worked out at each hit, while the source can still be read. */
typedef struct {
  CaromOrigin from; /* the latest attacker, who gets the credit */
  int64_t stacks;
  int64_t since, until; /* the tick of the first hit, and the last that it lasts */
  int64_t every;
  double damage, slow;
} Effect;

typedef struct {
  int64_t until; /* the last tick of any subject's effect */
} Outbreak;

static void configure(CaromCall *call)
{
  Params *with = call->draft;

  if (!with->look)
    with->look = with->damage == 0 && with->slow != 0 ? "slowed" : "poisoned";
}

static bool has_worn_off(CaromCall *call, const Effect *effect)
{
  return effect->stacks == 0 || call->tick > effect->until;
}

static void hurt(CaromCall *call)
{
  const Params *with = call->params;
  const CaromHit *hit = call->hit;
  Outbreak *outbreak = call->rule_state;
  Effect *effect = call->object_state;

  /* An effect that its own damage renewed would never end. */
  if (hit->rule == call->rule)
    return;
  if (!carom_allows(with->kinds, hit->kind) ||
      !carom_selects_object(call, with->from, hit->from.source, hit->from.type)) {
    carom_decline(call, "the hit did not match its 'from' or 'kinds'", 0, 0);
    return;
  }

  int64_t ticks = carom_integer(call, call->self, with->ticks);

  if (has_worn_off(call, effect))
    *effect = (Effect){.since = call->tick};
  if (effect->stacks < carom_integer(call, call->self, with->stacks))
    effect->stacks++;
  effect->from = hit->from;
  effect->until = call->tick + ticks;
  effect->every = carom_integer(call, call->self, with->every);
  effect->damage = carom_number(call, call->self, with->damage);
  effect->slow = carom_number(call, call->self, with->slow);
  if (outbreak->until < effect->until)
    outbreak->until = effect->until;
  carom_mark(call, call->self, with->look, (double)ticks);
}

static void afflict(CaromCall *call, CaromId id, Effect effect)
{
  const Params *with = call->params;
  double stacks = (double)effect.stacks;

  if (effect.slow > 0)
    carom_slow(call, id, carom_pow(call, 1 - effect.slow, stacks));
  if (effect.damage > 0 && (call->tick - effect.since) % effect.every == 0)
    carom_hit_from(call, &effect.from, id, stacks * effect.damage, with->kind);
}

/* This is no `tick` hook, so that the rule's `if` and `chance` decide only who is afflicted. */
static void pulse(CaromCall *call)
{
  const Outbreak *outbreak = call->rule_state;

  if (call->tick > outbreak->until)
    return;

  CaromFinds subjects = carom_all(call, call->subjects);

  for (uint64_t i = 0; i < subjects.count; i++) {
    const Effect *effect = carom_state_of(call, subjects.items[i].id);

    if (effect && !has_worn_off(call, effect) && call->tick > effect->since)
      afflict(call, subjects.items[i].id, *effect);
  }
  carom_decline(call, NULL, 0, 0); /* the act was to afflict them */
}

static void resume(CaromCall *call)
{
  Effect *effect = call->object_state;

  if (call->saved->kind != CAROM_OBJECT_STATE)
    return;
  effect->from = carom_saved_origin(call, &effect->from);
  if (effect->every < 1 || effect->since < 0 || effect->stacks < 0)
    carom_fail(call, "its state is damaged");
}

/* clang-format off */
CAROM_PLUGIN(status,
  .help = "A hit leaves an effect on a subject: damage over time, slowing, or both",
  .forms = CAROM_FOR,
  .configure = configure,
  .pulse = pulse,
  .hurt = hurt,
  .resume = resume,
  .rule_size = sizeof(Outbreak),
  .object_size = sizeof(Effect),
  .formulas = "ticks|damage|every|slow|stacks",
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
