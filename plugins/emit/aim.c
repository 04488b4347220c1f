#include "aim.h"

static CaromId topmost_parent(CaromCall *call, CaromId id)
{
  for (CaromId parent; (parent = carom_parent_of(call, id));)
    id = parent;
  return id;
}

static bool is_foe(CaromCall *call, CaromId id)
{
  CaromName team = carom_team_of(call, call->self);

  return topmost_parent(call, id) != topmost_parent(call, call->self) &&
         carom_owner_of(call, id) != call->self && !(team && team == carom_team_of(call, id));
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

CaromId aim_nearest_foe(CaromCall *call)
{
  const Params *with = call->params;
  CaromVec here = carom_position(call, call->self);
  double range = number(call, with->range);

  for (uint64_t seen = 0, most = 1;; most *= 8) {
    CaromFinds near = carom_nearest(call, with->aim, here, range, most);

    for (; seen < near.count; seen++)
      if (is_foe(call, near.items[seen].id) && can_see(call, near.items[seen].id))
        return near.items[seen].id;
    if (near.count < most)
      return 0;
  }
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

double aim_bearing(CaromCall *call, CaromId target)
{
  const Params *with = call->params;
  CaromVec to = offset_to(call, target);

  return carom_heading(call, with->lead ? lead(call, target, to) : to);
}
