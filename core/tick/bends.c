#include "tick/bends.h"

#include "sim/call.h"
#include "sim/events.h"
#include "sim/travel.h"
#include "space/wrap.h"

void bends_book(CaromWorld *world, Slot slot)
{
  const Move *move = &world->move;
  const Path *path = move_find_path(move, slot);

  if (path && path->bends.first < path->bends.end)
    heap_push(&world->impacts,
              (Impact){key_of_number(move->bends.items[path->bends.first].leg.since), AT_A_BEND,
                       (uint64_t)slot << 32 | path->version});
}

bool bends_take(CaromWorld *world, Impact impact)
{
  const Store *store = &world->state.store;
  Slot slot = bend_slot(impact);

  if (store->flags[slot] & IS_DEAD || (uint32_t)impact.what != move_version(&world->move, slot))
    return false;

  const Bend bend = travel_bend(world, slot);
  const char *cause = world_text(world, bend.cause);

  if (bend.rule && event_count(world, CAROM_EVENT_BEND))
    event_tell(world, &(CaromEvent){.kind = CAROM_EVENT_BEND,
                                    .id = store->id[slot],
                                    .at = move_position(&world->move, slot),
                                    .from = wrap_point(bend.from, world->move.period),
                                    .velocity = bend.leg.motion,
                                    .cause = cause,
                                    .source = bend.other,
                                    .rule = bend.rule});
  if (cause)
    call_bend(world, &world->rule_set->rules.items[bend.rule - 1], slot, bend.other, cause);
  return true;
}
