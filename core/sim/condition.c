#include "sim/condition.h"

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

static bool holds(const CaromWorld *world, const Condition *condition, Participant first,
                  Participant second)
{
  Slot slot = condition->of_second ? second.slot : first.slot;

  switch (condition->kind) {
  case IF_TEAMMATES:
    return first.team && first.team == second.team;
  case IF_OWNER:
    return owns(first, second) || owns(second, first);
  case IF_PROP:
    return interval_has(condition->range,
                        slot == NO_SLOT ? 0 : prop_get(&world->state, slot, condition->name, 0));
  case IF_HEALTH:
    return interval_has(condition->range,
                        slot == NO_SLOT ? 0 : world->state.store.body[slot].health);
  case IF_COUNTER:
    return interval_has(condition->range, state_binding(&world->state, condition->name).counter);
  }
  return false;
}

const Condition *condition_failing(const CaromWorld *world, const Rule *rule, Participant first,
                                   Participant second)
{
  for (uint32_t i = 0; i < rule->condition_count; i++)
    if (holds(world, &rule->conditions[i], first, second) == rule->conditions[i].negated)
      return &rule->conditions[i];
  return NULL;
}
