#include "family.h"

/* The gap over which a contact still goes on. */
#define SLACK 1e-6

/* `relay` leaves its subject's type in this prop. */
static bool relays(CaromCall *call, CaromId part)
{
  return carom_prop(call, part, "relays", 0) == carom_type_of(call, part);
}

CaromId family_head(CaromCall *call, CaromId id)
{
  for (CaromId parent; (parent = carom_parent_of(call, id)) && relays(call, id);)
    id = parent;
  return id;
}

bool family_has_members(CaromCall *call, CaromId head)
{
  CaromFinds parts = carom_parts_of(call, head);

  for (uint64_t i = 0; i < parts.count; i++)
    if (relays(call, parts.items[i].id))
      return true;
  return false;
}

/* How far the source is inside the rule's reach of an object. */
static double depth_in(CaromCall *call, CaromId id)
{
  return carom_measure(call, call->self, id).depth + call->within;
}

bool family_is_met_anew(CaromCall *call, const Victim *victim)
{
  if (!call->begins || victim->touched_at == call->tick)
    return false;

  /* In a world that is not swept, a contact is found when they are already inside each other. */
  return victim->touched_at < call->tick - 1 ||
         (call->time > 0 && depth_in(call, call->other) <= SLACK);
}

static bool is_way_in_still_touched(CaromCall *call, const Victim *victim)
{
  return victim->way_in_at == call->tick - 1 && carom_life(call, victim->way_in) == CAROM_ALIVE &&
         depth_in(call, victim->way_in) >= -SLACK;
}

bool family_admits(CaromCall *call, Victim *victim)
{
  victim->touched_at = call->tick;
  if (victim->way_in_at == call->tick ||
      (victim->way_in != call->other && is_way_in_still_touched(call, victim)))
    return false;
  victim->way_in = call->other;
  victim->way_in_at = call->tick;
  return true;
}
