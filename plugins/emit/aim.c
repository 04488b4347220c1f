#include "aim.h"

#include <math.h>

static CaromId topmost_parent(CaromCall *call, CaromId id)
{
  for (CaromId parent; (parent = carom_parent_of(call, id));)
    id = parent;
  return id;
}

static bool is_its_own(CaromCall *call, CaromId id)
{
  return topmost_parent(call, id) == topmost_parent(call, call->self) ||
         carom_owner_of(call, id) == call->self;
}

CaromCast aim_look(CaromCall *call, CaromVec along)
{
  const Params *with = call->params;
  CaromVec here = carom_position(call, call->self);

  return carom_cast_ray(call, with->blocked_by, call->self, here, plus(here, 1, along),
                        CAROM_SKIP_GHOSTS);
}

static CaromVec offset_to(CaromCall *call, CaromId id)
{
  return carom_offset(call, carom_position(call, call->self), carom_position(call, id));
}

static bool can_see(CaromCall *call, CaromId id)
{
  const Params *with = call->params;
  CaromId blocker = with->blocked_by ? aim_look(call, offset_to(call, id)).id : 0;

  return !blocker || blocker == id;
}

static CaromFind nearest_foe(CaromCall *call, double range, bool in_sight)
{
  const Params *with = call->params;
  CaromVec here = carom_position(call, call->self);
  CaromName team = carom_team_of(call, call->self);

  for (uint64_t seen = 0, most = 1;; most *= 8) {
    CaromFinds near = carom_nearest_foes(call, with->aim, team, here, range, most);

    for (; seen < near.count; seen++)
      if (!is_its_own(call, near.items[seen].id) &&
          (!in_sight || can_see(call, near.items[seen].id)))
        return near.items[seen];
    if (near.count < most)
      return (CaromFind){0};
  }
}

static void tell_of_no_target(CaromCall *call, double range)
{
  CaromFind foe = carom_is_watched(call) ? nearest_foe(call, INFINITY, false) : (CaromFind){0};

  if (!foe.id)
    carom_decline(call, "there was no {aim} to aim at, bar its own and its team's", 0, 0);
  else if (foe.distance > range)
    carom_decline(
        call, "no target was within its range of {range}: the nearest, {object}, was {value} away",
        foe.id, foe.distance);
  else
    carom_decline(
        call, "no target in range was in sight: {blocked-by} hid {object}, which was {value} away",
        foe.id, foe.distance);
}

/* Where to aim so as to meet a target that is at `to` and keeps its course. Each round corrects
 * the time of flight, which settles quickly if the shot is the faster of the two. */
static CaromVec lead(CaromCall *call, CaromId target, CaromVec to)
{
  Toss toss = next_toss(call);
  CaromVec motion = {carom_get(call, target, CAROM_MOTION_X),
                     carom_get(call, target, CAROM_MOTION_Y)};
  CaromVec drift = plus(motion, -toss.inherit, carom_velocity(call, call->self));
  CaromVec meeting = to;

  if (carom_length(call, drift) >= toss.speed)
    return to;
  for (int round = 0; round < 8; round++)
    meeting = plus(to, (carom_length(call, meeting) - toss.offset) / toss.speed, drift);
  return meeting;
}

static bool aim_at_foe(CaromCall *call, bool is_loaded, double *bearing)
{
  const Params *with = call->params;
  double range = number(call, with->range);
  CaromId target = nearest_foe(call, range, true).id;

  if (!target) {
    if (is_loaded)
      tell_of_no_target(call, range);
    return false;
  }

  CaromVec to = offset_to(call, target);

  *bearing = carom_heading(call, with->lead ? lead(call, target, to) : to);
  return true;
}

bool aim_choose(CaromCall *call, bool is_loaded, double *bearing)
{
  const Params *with = call->params;

  if (with->aim)
    return aim_at_foe(call, is_loaded, bearing);
  if (!with->stick && !with->pointer)
    return true;

  CaromVec way = carom_axis(call, with->stick);

  if (way.x == 0 && way.y == 0 && carom_key(call, with->pointer))
    way = carom_offset(call, carom_position(call, call->self), carom_axis(call, with->pointer));
  if (way.x != 0 || way.y != 0) {
    *bearing = carom_heading(call, way);
    return true;
  }

  /* With no key, the stick is the trigger. */
  if (with->key || with->pointer)
    return true;
  if (is_loaded)
    carom_decline(call, "the stick {stick} was at rest", 0, 0);
  return false;
}
