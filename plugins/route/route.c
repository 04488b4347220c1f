/* Steers subjects: each along waypoints or to and fro, or all together in a marching formation. */
#include <carom/plugin.h>

enum { STOP, LOOP, REVERSE, DIE };
enum { NO_PATROL, LEFT, RIGHT };
enum { MOST_LEGS = 1024 };

typedef struct {
  CaromAmount speed;
  CaromList points;
  int32_t then;
  bool face, mirror;
  CaromVec march; /* the least and the greatest x */
  double drop, hurry;
  int32_t patrol;
  const CaromSelector *ground;
} Params;

typedef struct {
  uint64_t passed; /* how many waypoints, on all its laps; on patrol, how many turns */

  /* Its latest step, if nothing slows it, and the tick of that if it comes to a waypoint. */
  int64_t tick;
  double distance;
  CaromVec step;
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
  bool walks = with->points.count > 0, patrols = with->patrol != NO_PATROL;

  if (marches + walks + patrols != 1)
    carom_reject(call, NULL,
                 "it needs either 'points' to follow or limits to 'march' between, or to 'patrol'");
  else if (with->ground && !patrols)
    carom_reject(call, "ground", "'ground' is what a patrol keeps to: give 'patrol' too");
  else if (patrols && (carom_given(call, "then") || carom_given(call, "face")))
    carom_reject(call, "patrol", "'then' and 'face' go with 'points', not with 'patrol'");
  else if (marches && with->march.x >= with->march.y)
    carom_reject(call, "march", "'march' is [left, right]: the two x at which the formation turns");
  else if (marches && (carom_given(call, "then") || carom_given(call, "face")))
    carom_reject(call, "march", "'then' and 'face' go with 'points', not with 'march'");
  else if (!marches && (carom_given(call, "drop") || carom_given(call, "hurry")))
    carom_reject(call, walks ? "points" : "patrol",
                 "'drop' and 'hurry' go with 'march', not with 'points' or 'patrol'");

  if (!walks)
    carom_unhook(call, CAROM_HOOK_MOVE);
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
static void walk(CaromCall *call)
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

static void move(CaromCall *call)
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

/* ---- Patrols --------------------------------------------------------------------------------- */

/* Whether a step would leave its front over a drop. On the way down a slope of 45 degrees, its
 * front is as far above the ground as it is wide, so only a deeper drop counts. */
static bool is_at_ledge(CaromCall *call, double step)
{
  const Params *with = call->params;
  CaromId self = call->self;

  if (!with->ground || carom_prop(call, self, "grounded", 0) == 0)
    return false;

  double left = carom_get(call, self, CAROM_LEFT), right = carom_get(call, self, CAROM_RIGHT);
  double front = (step < 0 ? left : right) + step;
  double depth = (step < 0 ? right - front : front - left) + 2 * CAROM_GRAZE;
  CaromVec from = {front, carom_get(call, self, CAROM_Y)};
  CaromVec to = {front, carom_get(call, self, CAROM_BOTTOM) + depth};

  return !carom_cast_ray(call, with->ground, self, from, to, CAROM_SKIP_GHOSTS).id;
}

static void patrol(CaromCall *call)
{
  const Params *with = call->params;
  Walker *walker = call->object_state;
  double way = (with->patrol == RIGHT) == (walker->passed % 2 == 0) ? 1 : -1;
  double step = way * carom_amount(call, call->self, with->speed);

  if (carom_prop(call, call->self, "wall", 0) == way || is_at_ledge(call, step)) {
    walker->passed++;
    step = is_at_ledge(call, -step) ? 0 : -step;
  }
  carom_set(call, call->self, CAROM_VX, step);
}

/* ---- Formations ------------------------------------------------------------------------------ */

static bool would_overstep(CaromCall *call, CaromId member, double pace)
{
  const Params *with = call->params;
  double step = pace * carom_amount(call, member, with->speed);
  CaromVec limits = carom_point(call, member, with->march);

  return step < 0 ? carom_get(call, member, CAROM_LEFT) + step < limits.x
                  : carom_get(call, member, CAROM_RIGHT) + step > limits.y;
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
  double hurry = carom_number(call, members.items[0].id, with->hurry);
  double haste = lost ? 1 + (hurry - 1) * (double)lost / (double)(formation->strength - 1) : 1;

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
    carom_push(call, call->self, (CaromVec){0, carom_number(call, call->self, with->drop)});
}

static void face(CaromCall *call)
{
  const Params *with = call->params;
  CaromVec way = carom_velocity(call, call->self);

  if (with->mirror && way.x != 0)
    carom_set(call, call->self, CAROM_MIRROR, way.x < 0);
  if (with->face && (way.x != 0 || way.y != 0))
    carom_set(call, call->self, CAROM_ANGLE,
              carom_heading(call, way) - 180 * carom_get(call, call->self, CAROM_MIRROR));
}

static void tick(CaromCall *call)
{
  const Params *with = call->params;

  if (with->points.count)
    walk(call);
  else if (with->patrol)
    patrol(call);
  else
    march(call);
  if (with->face || with->mirror)
    face(call);
}

/* clang-format off */
CAROM_PLUGIN(route,
  .help = "Subjects follow waypoints, patrol, or march as a formation that turns and drops together",
  .forms = CAROM_FOR,
  .configure = configure,
  .pulse = pulse,
  .tick = tick,
  .move = move,
  .rule_size = sizeof(Formation),
  .object_size = sizeof(Walker),
  .formulas = "points|march|drop|hurry",
  CAROM_PARAMS(Params,
    CAROM_AMOUNT(Params, speed, "1", "0..", "Distance in a tick"),
    CAROM_PARAM(Params, points, POINT, CAROM_MANY, CAROM_NO_ROLE, NULL, NULL,
                "The waypoints, as [[x, y], ...] or the name of a polyline in a map"),
    CAROM_CHOICE(Params, then, "stop", "stop|loop|reverse|die",
                 "What to do at the last one; the cause of such a death is arrived"),
    CAROM_BOOL(Params, face, "false", "Turn to face the way that it goes"),
    CAROM_BOOL(Params, mirror, "false", "Mirror it while it goes left"),
    CAROM_CHOICE(Params, patrol, "none", "none|left|right",
                 "Walk to and fro, this way first, and turn at what the prop 'wall' shows"),
    CAROM_SELECTOR(Params, ground, NULL, "A patrol also turns where these end"),
    CAROM_POINT(Params, march, NULL, "[left, right]: all turn when one would pass either x"),
    CAROM_NUMBER(Params, drop, "0", NULL, "How far down they all go as they turn"),
    CAROM_NUMBER(Params, hurry, "1", ">0..", "Losses speed them up, to this factor for the last")));
