#include "sim/events.h"

#include "sim/filter.h"
#include "sim/memory.h"
#include "sim/touch.h"
#include "space/wrap.h"
#include "state/extra.h"

void event_tell(CaromWorld *world, CaromEvent *event)
{
  const EventBus *bus = &world->bus;

  memory_take(world, MEMORY_SMALL); /* it may be recorded */
  event->tick = world_tick(world);
  event->time = world->move.time;
  if (world->model->tallied_kinds & event->kind)
    filter_tally(world, event);
  for (size_t i = 0; i < bus->listeners.count; i++)
    if (bus->listeners.items[i].kinds & event->kind)
      bus->listeners.items[i].hear(world, event, bus->listeners.items[i].data);
}

static CaromEventObject object_in(const CaromWorld *world, Slot slot)
{
  const State *state = &world->state;
  bool is_removed = state->store.flags[slot] & IS_REMOVED;

  return (CaromEventObject){state->store.id[slot], world_type(world, slot)->info.name,
                            is_removed ? NULL : extra_of(state, slot)->handle};
}

/* A removed object may have lost its slot, so its type is the caller's to give. */
static void tell_deed(CaromWorld *world, CaromEvent *event, CaromOrigin doer, Slot target,
                      Slot struck)
{
  Slot slot = store_find_present(&world->state.store, doer.source);
  CaromEventPair pair = {{doer.source, world->model->types.items[doer.type].info.name},
                         object_in(world, target),
                         move_position(&world->move, struck)};

  if (slot != NO_SLOT)
    pair.first = object_in(world, slot);
  if (slot != NO_SLOT && slot != struck) {
    const Call *call = world->call;
    bool is_own = call && MIN(call->sides.a, call->sides.b) == MIN(slot, struck) &&
                  MAX(call->sides.a, call->sides.b) == MAX(slot, struck);
    CaromTouch touch = is_own ? touch_of_contact(world, call->rule, slot, struck, call->open.within)
                              : move_touch(&world->move, slot, struck, world->move.time, 0);

    pair.point = wrap_point(vec_along(touch.point, touch.normal, greater(-touch.depth, 0) / 2),
                            world->move.period);
    pair.normal = touch.normal;
    pair.depth = touch.depth;
  }
  event->pair = &pair;
  event_tell(world, event);
  event->pair = NULL;
}

void event_tell_hit(CaromWorld *world, CaromEvent *event, const Hit *hit, Slot struck)
{
  tell_deed(world, event, hit->from, store_find(&world->state.store, hit->target), struck);
}

void event_tell_change(CaromWorld *world, CaromEvent *event, Slot slot)
{
  const Store *store = &world->state.store;
  Slot agent = store_find(store, event->agent);

  if (event->agent)
    tell_deed(world, event,
              (CaromOrigin){event->agent, .type = agent == NO_SLOT ? 0 : store->type[agent]}, slot,
              slot);
  else
    event_tell(world, event);
}

static void tell_contact(CaromWorld *world, CaromEvent event, const Contact *contact)
{
  const Rule *rule = cell_range(world_cell(world, contact->a, contact->b), contact->range)
                         ->rules.items[0]
                         .subject.rule;
  double within = world->rule_set->ranges.items[contact->range];

  /* Seams matter only while the two touch. */
  CaromTouch touch =
      event.kind == CAROM_EVENT_END
          ? move_touch(&world->move, contact->a, contact->b, world->move.time, within)
          : touch_of_contact(world, rule, contact->a, contact->b, within);
  CaromEventPair pair = {object_in(world, contact->a), object_in(world, contact->b), touch.point,
                         touch.normal, touch.depth};

  event.a = pair.first.id;
  event.b = pair.second.id;
  event.within = within;
  event.pair = &pair;
  event_tell(world, &event);
}

void event_about_contact(CaromWorld *world, CaromEventKind kind, const Contact *contact,
                         uint32_t rule, const char *text)
{
  if (event_count(world, kind))
    tell_contact(world, (CaromEvent){.kind = kind, .rule = rule, .text = text}, contact);
}
