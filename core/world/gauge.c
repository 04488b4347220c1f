#include "world/gauge.h"

#include "world/extra.h"
#include "world/object.h"

double gauge_read(const Gauge *gauge, const CaromWorld *world)
{
  const State *state = &world->state;
  Binding binding = state_binding(state, gauge->name);
  Slot slot = store_find(&state->store, binding.holder);

  switch (gauge->kind) {
  case GAUGE_COUNT:
    return (double)store_count(&state->store, gauge->among);
  case GAUGE_COUNTER:
    return binding.counter;
  case GAUGE_EVENTS:
    return (double)carom_world_event_total(world, gauge->events);
  case GAUGE_ALIVE:
    return slot != NO_SLOT && !(state->store.flags[slot] & IS_AWAY);
  case GAUGE_FIELD:
    return slot == NO_SLOT ? NAN : object_get(world, slot, gauge->field);
  case GAUGE_PROP:
    return slot == NO_SLOT ? NAN : prop_get(world, slot, gauge->prop, NAN);
  }
  return NAN;
}
