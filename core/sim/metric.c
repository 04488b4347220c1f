#include "sim/metric.h"

#include "sim/field.h"
#include "state/extra.h"
#include "state/select.h"

double metric_read(const Metric *metric, const CaromWorld *world)
{
  const State *state = &world->state;
  Binding binding = state_binding(state, metric->name);
  Slot slot = store_find(&state->store, binding.holder);

  switch (metric->kind) {
  case METRIC_COUNT:
    return (double)select_count(state, metric->among);
  case METRIC_COUNTER:
    return binding.counter;
  case METRIC_EVENTS:
    return (double)state_event_total(state, metric->events);
  case METRIC_TALLY:
    return metric->tally < state->tallies.count ? (double)state->tallies.items[metric->tally] : 0;
  case METRIC_ALIVE:
    return slot != NO_SLOT && !(state->store.flags[slot] & IS_AWAY);
  case METRIC_FIELD:
    return slot == NO_SLOT ? NAN : field_get(world, slot, metric->field);
  case METRIC_PROP:
    return slot == NO_SLOT ? NAN : prop_get(&world->state, slot, metric->prop, NAN);
  }
  return NAN;
}
