/* Sets a subject's velocity toward the nearest of some objects, or away from it. */
#include <carom/plugin.h>
#include <math.h>

/* Up to this many targets are listed once a tick, which spares most subjects a search. */
enum { FEW = 8 };

/* Knockback that has faded to this speed is over. */
#define SPENT 1e-9

typedef struct {
  const CaromSelector *toward, *away, *blocked_by;
  CaromAmount speed;
  double range, turn, wander, recovery;
  bool face;
} Params;

typedef struct {
  CaromId id;
  CaromVec at;
  double radius; /* no part of it is further from its centre */
  int64_t feared;
} Target;

typedef struct {
  uint64_t count; /* above FEW, none is listed */
  int64_t wraps;
  Target items[FEW];
} Targets;

typedef struct {
  CaromVec set;   /* the velocity as the rule last left it */
  CaromVec knock; /* the part of that which was knockback */
} Subject;

/* The target that a subject heeds. */
typedef struct {
  CaromId id;    /* 0 for none */
  CaromVec way;  /* to its centre */
  double length; /* of that */
  bool feared;
} Sighting;

static void configure(CaromCall *call)
{
  static const char *const aimed[] = {"range", "turn", "blocked-by"};
  const Params *with = call->params;

  if (with->toward || with->away)
    return;
  if (with->wander == 0) {
    carom_reject(call, NULL, "it does nothing without 'toward', 'away' or 'wander'");
    return;
  }
  for (size_t i = 0; i < sizeof aimed / sizeof *aimed; i++)
    if (carom_given(call, aimed[i]))
      carom_reject(call, aimed[i], "there is no target: give 'toward' or 'away' too");
}

static double dot(CaromVec a, CaromVec b)
{
  return a.x * b.x + a.y * b.y;
}

static CaromVec plus(CaromVec a, double times, CaromVec b)
{
  return (CaromVec){a.x + times * b.x, a.y + times * b.y};
}

static CaromVec scaled(double times, CaromVec a)
{
  return plus((CaromVec){0}, times, a);
}

static double most(double a, double b)
{
  return a > b ? a : b;
}

static bool is_zero(CaromVec a)
{
  return a.x == 0 && a.y == 0;
}

/* ---- Choosing a target ----------------------------------------------------------------------- */

static void list_targets(CaromCall *call, const CaromSelector *among, bool feared)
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

static void pulse(CaromCall *call)
{
  const Params *with = call->params;
  Targets *targets = call->rule_state;
  uint64_t count = (with->toward ? carom_count(call, with->toward) : 0) +
                   (with->away ? carom_count(call, with->away) : 0);

  *targets = (Targets){count > FEW ? count : 0, carom_edges(call) == CAROM_EDGES_WRAP};
  if (count <= FEW) {
    list_targets(call, with->away, true);
    list_targets(call, with->toward, false);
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
static bool choose_listed(CaromCall *call, CaromVec here, Sighting *chosen)
{
  const Params *with = call->params;
  const Targets *targets = call->rule_state;
  double nearest = INFINITY, furthest = 0; /* that the chosen's outline can be */
  double rival = INFINITY;                 /* the nearest that any other's can */
  int in_range = 0;

  for (const Target *target = targets->items; target < targets->items + targets->count; target++) {
    CaromVec way =
        targets->wraps ? carom_offset(call, here, target->at) : plus(target->at, -1, here);
    double length = sqrt(dot(way, way)), low = length - target->radius;

    if (target->id == call->self || low > with->range)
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
  if (furthest >= rival || furthest > with->range)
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

static Sighting choose_target(CaromCall *call)
{
  const Params *with = call->params;
  const Targets *targets = call->rule_state;
  CaromVec here = carom_position(call, call->self);
  Sighting chosen = {0};
  double range = with->range;

  if (targets->count <= FEW && choose_listed(call, here, &chosen))
    return chosen;
  chosen.id = 0;
  search(call, here, false, &range, &chosen);
  search(call, here, true, &range, &chosen);
  return chosen;
}

/* ---- Knockback ------------------------------------------------------------------------------- */

/* The share of a velocity that drag and walls have left. */
static double share_left(CaromVec now, CaromVec was)
{
  return dot(now, was) >= dot(was, was) ? 1 : most(dot(now, was), 0) / dot(was, was);
}

/* Takes up the knockback that `force` has noted, and fades the old. Returns the subject's velocity
 * without either. */
static CaromVec own_velocity(CaromCall *call, Subject *subject)
{
  const Params *with = call->params;
  CaromVec now = carom_velocity(call, call->self);

  if (is_zero(subject->knock) && is_zero(plus(now, -1, subject->set)))
    return now;

  CaromVec blow = {carom_prop(call, call->self, "knock-x", 0),
                   carom_prop(call, call->self, "knock-y", 0)};
  double left = share_left(now, plus(subject->set, 1, blow));

  if (!is_zero(blow)) {
    /* The subject may have been stopped first, as by walking into what struck it. */
    left = most(left, share_left(now, blow));
    carom_set_prop(call, call->self, "knock-x", 0);
    carom_set_prop(call, call->self, "knock-y", 0);
  }

  CaromVec own = plus(now, -left, plus(subject->knock, 1, blow));

  subject->knock = plus(scaled(left, blow), 1 - most(1 - left, with->recovery), subject->knock);
  if (dot(subject->knock, subject->knock) < SPENT * SPENT)
    subject->knock = (CaromVec){0};
  return dot(own, own) < SPENT * SPENT ? (CaromVec){0} : own;
}

/* ---- Steering -------------------------------------------------------------------------------- */

/* The way that it goes, or if it is at rest the way that it faces. */
static double course(CaromCall *call, CaromVec own)
{
  return is_zero(own) ? carom_get(call, call->self, CAROM_ANGLE) : carom_heading(call, own);
}

static CaromVec heed(CaromCall *call, CaromVec own, const Sighting *target)
{
  const Params *with = call->params;
  double speed = carom_amount(call, call->self, with->speed);
  CaromVec way = scaled(target->feared ? -1 : 1, target->way);
  bool turns_freely = with->turn >= 180;

  if (turns_freely && !target->feared && target->length <= speed)
    return way;
  if (target->length == 0)
    return scaled(speed, carom_direction(call, course(call, own)));
  if (!turns_freely) {
    double from = course(call, own), by = remainder(carom_heading(call, way) - from, 360);

    if (fabs(by) > with->turn)
      return scaled(speed, carom_direction(call, from + copysign(with->turn, by)));
  }
  return scaled(speed, (CaromVec){way.x / target->length, way.y / target->length});
}

static CaromVec wander(CaromCall *call, CaromVec own)
{
  const Params *with = call->params;
  double stray = 2 * carom_random(call) - 1;
  double heading = is_zero(own) ? 180 * stray : carom_heading(call, own) + with->wander * stray;

  return scaled(carom_amount(call, call->self, with->speed), carom_direction(call, heading));
}

static void tick(CaromCall *call)
{
  const Params *with = call->params;
  Subject *subject = call->object_state;
  Sighting target = choose_target(call);
  CaromVec own = own_velocity(call, subject);

  if (target.id)
    own = heed(call, own, &target);
  else if (with->wander > 0)
    own = wander(call, own);
  subject->set = plus(own, 1, subject->knock);
  carom_set_velocity(call, call->self, subject->set);
  if (with->face && !is_zero(own))
    carom_set(call, call->self, CAROM_ANGLE, carom_heading(call, own));
}

/* clang-format off */
CAROM_PLUGIN(steer,
  .help = "A subject heads for the nearest of some objects, flees from it, or wanders",
  .forms = CAROM_FOR,
  .configure = configure,
  .pulse = pulse,
  .tick = tick,
  .rule_size = sizeof(Targets),
  .object_size = sizeof(Subject),
  CAROM_PARAMS(Params,
    CAROM_SELECTOR(Params, toward, NULL, "Head for the centre of the nearest of these"),
    CAROM_SELECTOR(Params, away, NULL, "Flee the nearest of these, unless one to head for is nearer"),
    CAROM_AMOUNT(Params, speed, "1", "0..", "How fast it goes: a number, or a prop"),
    CAROM_NUMBER(Params, range, "infinite", "0..infinite", "How near a target must be"),
    CAROM_SELECTOR(Params, blocked_by, NULL, "It heeds nothing that these hide"),
    CAROM_NUMBER(Params, turn, "infinite", "0..infinite",
                 "The most degrees that a target turns its course in a tick"),
    CAROM_NUMBER(Params, wander, "0", "0..180",
                 "With no target, it turns at random by up to this many degrees a tick"),
    CAROM_BOOL(Params, face, "false", "Turn it the way that it goes"),
    CAROM_NUMBER(Params, recovery, "0.2", "0..1", "The share of knockback that fades in a tick")));
