/* Steers subjects: each along waypoints or to and fro, or all together in a marching formation. */
#include "waypoints.h"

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
    waypoints_walk(call);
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
  .move = waypoints_move,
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
