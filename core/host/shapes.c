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

void host_pose_at(CaromCall *call, double from, double until)
{
  if (host_enter(call, READING, __func__,
                 from >= 0 && from <= until && until <= 2
                     ? NULL
                     : "the times must be in order, and within the move"))
    call_of(call)->posed = (Interval){from, until};
}

/* The slots of two whose shapes are asked about; the second is NO_SLOT if they cannot be. */
static inline Pair find_pair(CaromCall *call, const char *function, CaromId first, CaromId second,
                             Vec offset, Vec travel)
{
  CaromWorld *world = call_of(call)->world;
  Slot a = host_enter_object(call, READING, function, reach_complaint(offset, travel), first);

  world->work.done[CAROM_WORK_PAIRS_TESTED]++;
  return (Pair){a, a == NO_SLOT ? NO_SLOT : store_find_present(&world->state.store, second)};
}

static inline bool either_turns(const Move *move, Pair slots)
{
  return move_turns(move, slots.a) || move_turns(move, slots.b);
}

static inline Approach approach_of(const Move *move, Pair slots, Vec offset, Vec travel)
{
  return (Approach){state_pose(move->state, slots.a), state_pose(move->state, slots.b), offset,
                    vec_scale(travel, -1), move->period};
}

/* Unless the hook has said when it means, an offset is between the two centres now. */
static Turning turning_of(CaromCall *call, Pair slots, Vec offset, Vec travel)
{
  const Move *move = &call_of(call)->world->move;
  const Interval times = call_of(call)->posed;
  Turning turning = {move_turner(move, slots.a),
                     move_turner(move, slots.b),
                     offset,
                     {0, 0},
                     times.min,
                     times.max,
                     move->period};

  if (times.min < 0) {
    turning.a.angle = move_angle(move, slots.a);
    turning.b.angle = move_angle(move, slots.b);
    turning.a.arm_count = turning.b.arm_count = 0;
    turning.a.rate = turning.b.rate = turning.from = 0;
    turning.until = 1;
  }
  if (turning.until > turning.from)
    turning.motion = vec_scale(travel, -1 / (turning.until - turning.from));
  return turning;
}

CaromSurfaces host_surfaces(CaromCall *call, CaromId first, CaromId second, Vec offset)
{
  const Move *move = &call_of(call)->world->move;
  Surfaces *surfaces = &call_of(call)->world->surfaces;
  Pair slots = find_pair(call, __func__, first, second, offset, (Vec){0, 0});

  surfaces->count = 0;
  if (slots.b != NO_SLOT && either_turns(move, slots)) {
    Turning turning = turning_of(call, slots, offset, (Vec){0, 0});

    surfaces_find_turning(&turning, surfaces);
  } else if (slots.b != NO_SLOT) {
    Approach approach = approach_of(move, slots, offset, (Vec){0, 0});

    surfaces_find(&approach, 0, surfaces);
  }
  return (CaromSurfaces){surfaces->items, surfaces->count};
}

static Approach approach_at_the_time(CaromCall *call, Pair slots, Vec offset, Vec travel)
{
  const Move *move = &call_of(call)->world->move;

  if (!either_turns(move, slots))
    return approach_of(move, slots, offset, travel);

  Turning turning = turning_of(call, slots, offset, travel);

  return turning_approach(&turning);
}

double host_impact(CaromCall *call, CaromId first, CaromId second, Vec offset, Vec travel)
{
  const Interval times = call_of(call)->posed;
  Pair slots = find_pair(call, __func__, first, second, offset, travel);

  if (slots.b == NO_SLOT)
    return NEVER;
  if (times.max > times.min && either_turns(&call_of(call)->world->move, slots)) {
    Turning turning = turning_of(call, slots, offset, travel);

    return (turning_meet_anew(&turning, 0).time - times.min) / (times.max - times.min);
  }

  Approach approach = approach_at_the_time(call, slots, offset, travel);

  approach.travel = vec_scale(travel, -1);
  return surfaces_impact(&approach);
}

Vec host_way_out(CaromCall *call, CaromId id, const CaromId *others, const Vec *offsets,
                 uint64_t count)
{
  ARRAY(Approach) pairs = {0};

  if (!host_enter(call, READING, __func__,
                  count == 0 || (others && offsets) ? NULL : "a list is NULL"))
    return (Vec){0, 0};
  for (uint64_t i = 0; others && offsets && i < count; i++) {
    Pair slots = find_pair(call, __func__, id, others[i], offsets[i], (Vec){0, 0});

    if (slots.b != NO_SLOT)
      array_push(&pairs, approach_at_the_time(call, slots, offsets[i], (Vec){0, 0}));
  }

  Vec way = escape_find(pairs.items, pairs.count);

  array_clear(&pairs);
  return way;
}

Vec host_motion_at(CaromCall *call, CaromId id, Vec point)
{
  Slot slot = host_enter_object(call, READING, __func__, reach_complaint(point, point), id);

  return slot == NO_SLOT ? (Vec){0, 0} : move_motion_at(&call_of(call)->world->move, slot, point);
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
  legs[0] = (CaromLeg){move->time, leg_at(cursor.leg, move->time),
                       move->under_way ? cursor.leg.motion : move_motion(move, slot),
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
