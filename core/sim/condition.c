#include "sim/condition.h"

#include "base/random.h"
#include "sim/compute.h"
#include "sim/touch.h"
#include "sim/watch/rule.h"
#include "state/extra.h"

Participant participant_of(const CaromWorld *world, Slot slot)
{
  const State *state = &world->state;

  return (Participant){slot, state->store.id[slot], extra_of(state, slot)->owner,
                       extra_origin(state, slot).team};
}

Participant participant_behind(const CaromWorld *world, const CaromOrigin *origin)
{
  Slot slot = store_find_present(&world->state.store, origin->source);
  CaromId owner = slot != NO_SLOT                    ? extra_of(&world->state, slot)->owner
                  : origin->credit != origin->source ? origin->credit
                                                     : 0;

  return (Participant){slot, origin->source, owner, origin->team};
}

static bool owns(Participant owner, Participant owned)
{
  return owned.owner && owned.owner == owner.id;
}

/* A `move` or `admit` hook asks about a pair any number of times, and must get one answer. So its
 * rule's random numbers follow from the two ids and the tick. */
static double compute_gate(CaromWorld *world, const Rule *rule, const Formula *formula, Slot first,
                           Slot second)
{
  Scope scope = compute_scope(world, rule, first, second);
  uint64_t random = 0;

  if (rule->second && (rule->stage || rule->hooks[CAROM_HOOK_ADMIT]) &&
      formula_root(formula)->uses & USES_RANDOM) {
    const CaromId *ids = world->state.store.id;
    const uint64_t words[] = {rule->stream, ids[first], ids[second], (uint64_t)world_tick(world)};

    random = hash_text(hash_words(world->state.progress.seed, words, G_N_ELEMENTS(words)),
                       formula->text);
    scope.random = &random;
  }
  return compute(world, formula, &scope);
}

double condition_chance(CaromWorld *world, const Rule *rule, Slot first, Slot second)
{
  return rule->chance ? compute_gate(world, rule, rule->chance, first, second) : rule->info.chance;
}

/* The number that a condition has a range for; NaN if it is of another kind. */
static double number_tested(const CaromWorld *world, const Condition *condition, Participant first,
                            Participant second)
{
  Slot slot = condition->of_second ? second.slot : first.slot;

  if (condition->kind == IF_PROP)
    return slot == NO_SLOT ? 0 : prop_get(&world->state, slot, condition->name, 0);
  if (condition->kind == IF_HEALTH)
    return slot == NO_SLOT ? 0 : world->state.store.body[slot].health;
  return condition->kind == IF_COUNTER ? state_binding(&world->state, condition->name).counter
                                       : NAN;
}

static bool holds(CaromWorld *world, const Rule *rule, const Condition *condition,
                  Participant first, Participant second)
{
  switch (condition->kind) {
  case IF_TEAMMATES:
    return first.team && first.team == second.team;
  case IF_OWNER:
    return owns(first, second) || owns(second, first);
  case IF_PROP:
  case IF_HEALTH:
  case IF_COUNTER:
    return interval_has(condition->range, number_tested(world, condition, first, second));
  case IF_SIDE:
    return condition->sides &
           carom_side(vec_scale(
               touch_of_contact(world, rule, first.slot, second.slot, rule->info.within).normal,
               -1));
  case IF_FORMULA:
    return compute_gate(world, rule, condition->formula, first.slot, second.slot) != 0;
  }
  return false;
}

const Condition *condition_failing(CaromWorld *world, const Rule *rule, Participant first,
                                   Participant second)
{
  for (uint32_t i = 0; i < rule->condition_count; i++)
    if (holds(world, rule, &rule->conditions[i], first, second) == rule->conditions[i].negated)
      return &rule->conditions[i];
  return NULL;
}

const Condition *condition_bars(CaromWorld *world, const Rule *rule, CaromHookKind hook,
                                Participant first, Participant second)
{
  const Condition *failing = condition_failing(world, rule, first, second);

  if (failing && attempt_is_watched(world, rule))
    attempt_tell(world, (CaromAttempt){CAROM_ATTEMPT_CONDITION_FAILED, hook, first.id, second.id,
                                       .text = failing->text,
                                       .value = number_tested(world, failing, first, second)});
  return failing;
}

uint32_t condition_open_sides(CaromWorld *world, const Rule *rule, Participant first,
                              Participant second)
{
  uint32_t sides = CAROM_ALL_SIDES;

  for (uint32_t i = 0; i < rule->condition_count; i++) {
    const Condition *condition = &rule->conditions[i];

    if (condition->kind == IF_SIDE)
      sides &= condition->sides;
    else if (holds(world, rule, condition, first, second) == condition->negated)
      return 0;
  }
  return sides;
}
