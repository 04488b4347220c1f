#include "waypoints.h"

enum { MOST_LEGS = 1024 };

/* The waypoint that comes after so many, or NULL at the end of the route. */
static const CaromVec *waypoint(const Params *with, uint64_t passed)
{
  const CaromVec *points = with->points.items;
  uint64_t count = with->points.count;

  if (with->then == STOP || with->then == DIE)
    return passed < count ? &points[passed] : NULL;
  if (with->then == LOOP || count == 1)
    return &points[passed % count];

  uint64_t round_trip = 2 * (count - 1), leg = passed % round_trip;

  return &points[leg < count ? leg : round_trip - leg];
}

/* A stretch of the route, as far as it has been followed. */
typedef struct {
  CaromVec step;   /* from its start to its end */
  uint64_t passed; /* as in a Walker */
  CaromLeg *legs;  /* if they are wanted: from [0, 0], with their distances along it as times */
  uint64_t leg_count;
} Stretch;

static CaromVec plus(CaromVec a, double times, CaromVec b)
{
  return (CaromVec){a.x + times * b.x, a.y + times * b.y};
}

static void add_leg(Stretch *stretch, double distance, CaromVec direction)
{
  if (stretch->legs)
    stretch->legs[stretch->leg_count++] = (CaromLeg){distance, stretch->step, direction};
}

/* Follows the route for a distance, so that corners cost no time. It passes each waypoint once at
 * most, which ends even a loop of no length. */
static void advance(CaromCall *call, CaromId id, double distance, Stretch *stretch)
{
  const Params *with = call->params;
  CaromVec at = carom_position(call, id);
  double left = distance;

  for (uint64_t legs = 0; legs <= with->points.count && legs + 1 < MOST_LEGS; legs++) {
    const CaromVec *next = waypoint(with, stretch->passed);

    if (!next)
      break;

    CaromVec point = carom_point(call, id, *next), leg = carom_offset(call, at, point);
    double length = carom_length(call, leg);
    CaromVec direction = length > 0 ? (CaromVec){leg.x / length, leg.y / length} : leg;

    if (length > 0 && left > 0)
      add_leg(stretch, distance - left, direction);
    if (length > left) {
      stretch->step = plus(stretch->step, left, direction);
      return;
    }
    stretch->step = plus(stretch->step, 1, leg);
    left -= length;
    at = point;
    stretch->passed++;
  }
  if (left > 0)
    add_leg(stretch, distance - left, (CaromVec){0, 0});
}

/* Sets the velocity to the whole step, for other rules to read. How far it really gets is known
 * only when they have all had their say. */
void waypoints_walk(CaromCall *call)
{
  const Params *with = call->params;
  Walker *walker = call->object_state;
  Stretch stretch = {.passed = walker->passed};

  if (with->then == DIE && !waypoint(with, walker->passed)) {
    carom_kill(call, call->self, "arrived");
    return;
  }
  walker->distance = carom_amount(call, call->self, with->speed);
  advance(call, call->self, walker->distance, &stretch);
  walker->step = stretch.step;
  walker->tick = stretch.passed > walker->passed ? call->tick : 0;

  carom_set_velocity(call, call->self, stretch.step);
}

/* Takes a walker round the corners in its step. What other rules have added is spread along it. */
static void turn_corners(CaromCall *call, uint32_t mover, CaromLeg *legs)
{
  const CaromMovers *movers = call->movers;
  Walker *walker = movers->state[mover];
  double pace = carom_get(call, movers->id[mover], CAROM_PACE), distance = pace * walker->distance;
  CaromVec at = movers->at[mover], drift = plus(movers->motion[mover], -pace, walker->step);
  Stretch stretch = {.passed = walker->passed, .legs = legs};

  advance(call, movers->id[mover], distance, &stretch);
  walker->passed = stretch.passed;
  for (CaromLeg *leg = legs; leg < legs + stretch.leg_count; leg++) {
    double time = leg->time / distance;

    *leg = (CaromLeg){time, plus(plus(at, 1, leg->at), time, drift),
                      plus(drift, distance, leg->motion), movers->velocity[mover]};
  }
  if (stretch.leg_count > 1)
    carom_set_path(call, mover, legs, stretch.leg_count);
  else if (stretch.leg_count == 1 && pace < 1)
    movers->motion[mover] = legs[0].motion;
}

void waypoints_move(CaromCall *call)
{
  const CaromMovers *movers = call->movers;
  CaromLeg *legs = NULL;

  for (uint32_t i = 0; i < movers->count; i++) {
    const Walker *walker = movers->state[i];

    if (walker->tick == call->tick &&
        (legs || (legs = carom_scratch(call, MOST_LEGS, sizeof *legs))))
      turn_corners(call, i, legs);
  }
}
