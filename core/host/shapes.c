/* The host's entries about shapes on the move: casts, surfaces and paths. */
#include "collide/cast.h"
#include "collide/escape.h"
#include "host/host.h"

static const char *reach_complaint(Vec first, Vec second)
{
  return search_can_reach(first) && search_can_reach(second)
             ? NULL
             : "it was given NaN, or a point past the limit of 1e12";
}

CaromCast host_cast_ray(CaromCall *call, const CaromSelector *among, CaromId except, Vec from,
                        Vec to, uint32_t skip)
{
  CaromWorld *world = host_enter(call, READING, __func__, reach_complaint(from, to));

  return world ? cast_ray(&world->nearby, among, store_find(&world->state.store, except), from, to,
                          skip)
               : cast_miss();
}

CaromCast host_cast_shape(CaromCall *call, const CaromSelector *among, CaromId id, Vec from, Vec to,
                          uint32_t skip)
{
  Slot slot = host_enter_object(call, READING, __func__, reach_complaint(from, to), id);

  return slot == NO_SLOT ? cast_miss()
                         : cast_shape(&call_of(call)->world->nearby, among, slot, from, to, skip);
}

/* Fills in the two shapes of an approach whose offset and travel are given. False if it cannot. */
static inline bool pose_pair(CaromCall *call, const char *function, CaromId first, CaromId second,
                             Approach *approach)
{
  Slot a = host_enter_object(call, READING, function,
                             reach_complaint(approach->offset, approach->travel), first);
  CaromWorld *world = call_of(call)->world;
  Slot b = a == NO_SLOT ? NO_SLOT : store_find_present(&world->state.store, second);

  if (b == NO_SLOT)
    return false;
  approach->a = state_pose(&world->state, a);
  approach->b = state_pose(&world->state, b);
  approach->period = world->move.period;
  world->work.done[CAROM_WORK_PAIRS_TESTED]++;
  return true;
}

CaromSurfaces host_surfaces(CaromCall *call, CaromId first, CaromId second, Vec offset)
{
  Surfaces *surfaces = &call_of(call)->world->surfaces;
  Approach approach;

  approach.offset = offset;
  approach.travel = (Vec){0, 0};
  surfaces->count = 0;
  if (pose_pair(call, __func__, first, second, &approach))
    surfaces_find(&approach, 0, surfaces);
  return (CaromSurfaces){surfaces->items, surfaces->count};
}

double host_impact(CaromCall *call, CaromId first, CaromId second, Vec offset, Vec travel)
{
  Approach approach;

  approach.offset = offset;
  approach.travel = vec_scale(travel, -1);
  return pose_pair(call, __func__, first, second, &approach) ? surfaces_impact(&approach) : NEVER;
}

Vec host_way_out(CaromCall *call, CaromId id, const CaromId *others, const Vec *offsets,
                 uint64_t count)
{
  ARRAY(Approach) pairs = {0};

  if (!host_enter(call, READING, __func__,
                  count == 0 || (others && offsets) ? NULL : "a list is NULL"))
    return (Vec){0, 0};
  for (uint64_t i = 0; i < count; i++) {
    Approach approach = {.offset = offsets[i]};

    if (pose_pair(call, __func__, id, others[i], &approach))
      array_push(&pairs, approach);
  }

  Vec way = escape_find(pairs.items, pairs.count);

  array_clear(&pairs);
  return way;
}

CaromPath host_path(CaromCall *call, CaromId id)
{
  Slot slot = host_enter_object(call, READING, __func__, NULL, id);

  if (slot == NO_SLOT)
    return (CaromPath){0};

  const CaromWorld *world = call_of(call)->world;
  const Move *move = &world->move;
  LegCursor cursor = move_cursor(move, slot);
  CaromLeg *legs = host_scratch(call, (uint64_t)(cursor.end - cursor.next) + 1, sizeof *legs);
  uint64_t count = 1;

  if (!legs)
    return (CaromPath){0};
  legs[0] = (CaromLeg){move->time, leg_at(cursor.leg, move->time), move_motion(move, slot),
                       world->state.store.motion[slot].velocity};
  for (const Bend *bend = cursor.next; bend < cursor.end; bend++)
    legs[count++] = (CaromLeg){bend->leg.since,
                               bend->leg.from,
                               bend->leg.motion,
                               bend->velocity,
                               world_text(world, bend->cause),
                               bend->other,
                               bend->rule};
  return (CaromPath){legs, count};
}
