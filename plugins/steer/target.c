#include "target.h"

#include <math.h>

static void list_some(CaromCall *call, const CaromSelector *among, bool feared)
{
  Targets *targets = call->rule_state;
  CaromFinds all = among ? carom_all(call, among) : (CaromFinds){0};

  for (uint64_t i = 0; i < all.count && targets->count < FEW; i++) {
    CaromId id = all.items[i].id;
    CaromVec at = carom_position(call, id);
    CaromVec corner = {
        most(at.x - carom_get(call, id, CAROM_LEFT), carom_get(call, id, CAROM_RIGHT) - at.x),
        most(at.y - carom_get(call, id, CAROM_TOP), carom_get(call, id, CAROM_BOTTOM) - at.y)};

    targets->items[targets->count++] = (Target){id, at, sqrt(dot(corner, corner)), feared};
  }
}

void target_list(CaromCall *call)
{
  const Params *with = call->params;
  Targets *targets = call->rule_state;
  uint64_t count = (with->toward ? carom_count(call, with->toward) : 0) +
                   (with->away ? carom_count(call, with->away) : 0);

  *targets = (Targets){count > FEW ? count : 0, carom_edges(call) == CAROM_EDGES_WRAP};
  if (count <= FEW) {
    list_some(call, with->away, true);
    list_some(call, with->toward, false);
  }
}

static bool can_see(CaromCall *call, CaromVec here, const Sighting *target)
{
  const Params *with = call->params;

  if (!with->blocked_by)
    return true;

  CaromCast cast = carom_cast_ray(call, with->blocked_by, call->self, here,
                                  plus(here, 1, target->way), CAROM_SKIP_GHOSTS);

  return !cast.id || cast.id == target->id;
}

/* Chooses from the list, and is false if that would take the distances to the targets' outlines. */
static bool choose_listed(CaromCall *call, CaromVec here, double range, Sighting *chosen)
{
  const Targets *targets = call->rule_state;
  double nearest = INFINITY, furthest = 0; /* that the chosen's outline can be */
  double rival = INFINITY;                 /* the nearest that any other's can */
  int in_range = 0;

  for (const Target *target = targets->items; target < targets->items + targets->count; target++) {
    CaromVec way =
        targets->wraps ? carom_offset(call, here, target->at) : plus(target->at, -1, here);
    double length = sqrt(dot(way, way)), low = length - target->radius;

    if (target->id == call->self || low > range)
      continue;
    in_range++;
    if (low < nearest) {
      *chosen = (Sighting){target->id, way, length, target->feared};
      rival = nearest;
      nearest = low;
      furthest = length + target->radius;
    } else if (low < rival) {
      rival = low;
    }
  }
  if (in_range == 0)
    return true;
  if (furthest >= rival || furthest > range)
    return false;
  if (can_see(call, here, chosen))
    return true;
  chosen->id = 0;
  return in_range == 1;
}

/* Takes the nearest in sight, if it is within `range`, which it then narrows to that one's.
 */
static void search(CaromCall *call, CaromVec here, bool feared, double *range, Sighting *chosen)
{
  const Params *with = call->params;
  const CaromSelector *among = feared ? with->away : with->toward;

  for (uint64_t seen = 0, wanted = 2; among; wanted *= 8) {
    CaromFinds near = carom_nearest(call, among, here, *range, wanted);

    for (; seen < near.count; seen++) {
      CaromFind find = near.items[seen];
      CaromVec way = carom_offset(call, here, carom_position(call, find.id));
      Sighting target = {find.id, way, sqrt(dot(way, way)), feared};

      if (find.id != call->self && can_see(call, here, &target)) {
        *chosen = target;
        *range = find.distance;
        return;
      }
    }
    if (near.count < wanted)
      return;
  }
}

static void tell_of_none(CaromCall *call, CaromVec here, double range)
{
  const Params *with = call->params;
  const CaromSelector *sides[] = {with->toward, with->away};
  CaromFind nearest = {0, INFINITY};

  if (!with->toward && !with->away)
    return;
  for (int side = 0; side < 2 && carom_is_watched(call); side++) {
    CaromFinds near =
        sides[side] ? carom_nearest(call, sides[side], here, INFINITY, 2) : (CaromFinds){0};

    for (uint64_t i = 0; i < near.count; i++)
      if (near.items[i].id != call->self && near.items[i].distance < nearest.distance)
        nearest = near.items[i];
  }
  if (!nearest.id)
    carom_decline(call, "there was no target", 0, 0);
  else if (nearest.distance > range)
    carom_decline(
        call, "no target was within its range of {range}: the nearest, {object}, was {value} away",
        nearest.id, nearest.distance);
  else
    carom_decline(
        call, "no target in range was in sight: {blocked-by} hid {object}, which was {value} away",
        nearest.id, nearest.distance);
}

void target_choose(CaromCall *call, Sighting *chosen)
{
  const Params *with = call->params;
  const Targets *targets = call->rule_state;
  CaromVec here = carom_position(call, call->self);
  double range = carom_number(call, call->self, with->range);

  chosen->id = 0;
  if (targets->count > FEW || !choose_listed(call, here, range, chosen)) {
    chosen->id = 0;
    search(call, here, false, &range, chosen);
    search(call, here, true, &range, chosen);
  }
  if (!chosen->id)
    tell_of_none(call, here, range);
}
