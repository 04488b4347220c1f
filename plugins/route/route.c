/* Steers subjects: each along waypoints, or all together in a marching formation. */
#include <carom/plugin.h>

enum { STOP, LOOP, REVERSE, DIE };

typedef struct {
  CaromAmount speed;
  CaromList points;
  int32_t then;
  bool face;
  CaromVec march; /* the least and the greatest x */
  double drop, hurry;
} Params;

typedef struct {
  uint64_t passed; /* how many waypoints, on all its laps */
} Walker;

typedef struct {
  uint64_t strength;  /* the most members that it has had */
  double pace;        /* times each member's speed; negative for leftward */
  int64_t is_turning; /* wider than a bool, since state must have no padding */
} Formation;

static void configure(CaromCall *call)
{
  const Params *with = call->params;
  bool marches = carom_given(call, "march");

  if (marches == (with->points.count > 0))
    carom_reject(call, NULL, "it needs either 'points' to follow or limits to 'march' between");
  else if (marches && with->march.x >= with->march.y)
    carom_reject(call, "march", "'march' is [left, right]: the two x at which the formation turns");
  else if (marches && (carom_given(call, "then") || carom_given(call, "face")))
    carom_reject(call, "march", "'then' and 'face' go with 'points', not with 'march'");
  else if (!marches && (carom_given(call, "drop") || carom_given(call, "hurry")))
    carom_reject(call, "points", "'drop' and 'hurry' go with 'march', not with 'points'");

  if (!marches)
    carom_unhook(call, CAROM_HOOK_PULSE);
  if (with->then == DIE)
    carom_declare(call, CAROM_MAKES_CAUSE, "arrived");
}

/* ---- Waypoints ------------------------------------------------------------------------------- */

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

/* The way to the place that lies `distance` further along the route, so that corners cost no
 * time. It passes each waypoint once at most, which ends even a loop of no length. */
static CaromVec advance(CaromCall *call, Walker *walker, double distance)
{
  const Params *with = call->params;
  CaromVec at = carom_position(call, call->self), step = {0, 0};

  for (uint64_t legs = 0; legs <= with->points.count; legs++) {
    const CaromVec *next = waypoint(with, walker->passed);

    if (!next)
      break;

    CaromVec leg = carom_offset(call, at, *next);
    double length = carom_length(call, leg);

    if (length > distance)
      return (CaromVec){step.x + leg.x / length * distance, step.y + leg.y / length * distance};
    step = (CaromVec){step.x + leg.x, step.y + leg.y};
    distance -= length;
    at = *next;
    walker->passed++;
  }
  return step;
}

static void walk(CaromCall *call)
{
  const Params *with = call->params;
  Walker *walker = call->object_state;

  if (with->then == DIE && !waypoint(with, walker->passed)) {
    carom_kill(call, call->self, "arrived");
    return;
  }

  CaromVec step = advance(call, walker, carom_amount(call, call->self, with->speed));

  carom_set_velocity(call, call->self, step);
  if (with->face && (step.x != 0 || step.y != 0))
    carom_set(call, call->self, CAROM_ANGLE, carom_heading(call, step));
}

/* ---- Formations ------------------------------------------------------------------------------ */

static bool would_overstep(CaromCall *call, CaromId member, double pace)
{
  const Params *with = call->params;
  double step = pace * carom_amount(call, member, with->speed);

  return step < 0 ? carom_get(call, member, CAROM_LEFT) + step < with->march.x
                  : carom_get(call, member, CAROM_RIGHT) + step > with->march.y;
}

/* Decides, before any member moves, how fast they all go and whether they turn. */
static void pulse(CaromCall *call)
{
  const Params *with = call->params;
  Formation *formation = call->rule_state;
  CaromFinds members = carom_all(call, call->subjects);

  if (members.count == 0) {
    *formation = (Formation){0};
    return;
  }
  if (members.count > formation->strength)
    formation->strength = members.count;

  uint64_t lost = formation->strength - members.count;
  double haste =
      lost ? 1 + (with->hurry - 1) * (double)lost / (double)(formation->strength - 1) : 1;

  formation->pace = formation->pace < 0 ? -haste : haste;
  formation->is_turning = false;
  for (uint64_t i = 0; i < members.count && !formation->is_turning; i++)
    formation->is_turning = would_overstep(call, members.items[i].id, formation->pace);
  if (formation->is_turning)
    formation->pace = -formation->pace;
}

static void march(CaromCall *call)
{
  const Params *with = call->params;
  const Formation *formation = call->rule_state;

  carom_set(call, call->self, CAROM_VX,
            formation->pace * carom_amount(call, call->self, with->speed));
  if (formation->is_turning)
    carom_push(call, call->self, (CaromVec){0, with->drop});
}

static void tick(CaromCall *call)
{
  const Params *with = call->params;

  if (with->points.count)
    walk(call);
  else
    march(call);
}

/* clang-format off */
CAROM_PLUGIN(route,
  .help = "Subjects follow waypoints, or march as a formation that turns and drops together",
  .forms = CAROM_FOR,
  .configure = configure,
  .pulse = pulse,
  .tick = tick,
  .rule_size = sizeof(Formation),
  .object_size = sizeof(Walker),
  CAROM_PARAMS(Params,
    CAROM_AMOUNT(Params, speed, "1", "0..", "Distance in a tick: a number, or a prop"),
    CAROM_PARAM(Params, points, POINT, CAROM_MANY, CAROM_NO_ROLE, NULL, NULL,
                "The waypoints, as [[x, y], ...]"),
    CAROM_CHOICE(Params, then, "stop", "stop|loop|reverse|die",
                 "What to do at the last one; the cause of such a death is arrived"),
    CAROM_BOOL(Params, face, "false", "Turn to face the way that it goes"),
    CAROM_POINT(Params, march, NULL, "[left, right]: all turn when one would pass either x"),
    CAROM_NUMBER(Params, drop, "0", NULL, "How far down they all go as they turn"),
    CAROM_NUMBER(Params, hurry, "1", ">0..", "Losses speed them up, to this factor for the last")));
