/* Sets a subject's velocity toward the nearest of some objects, or away from it. */
#include "target.h"

#include <math.h>

/* Knockback that has faded to this speed is over. */
#define SPENT 1e-9

typedef struct {
  CaromVec set;   /* the velocity as the rule last left it */
  CaromVec knock; /* the part of that which was knockback */
} Subject;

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

static CaromVec scaled(double times, CaromVec a)
{
  return plus((CaromVec){0}, times, a);
}

static bool is_zero(CaromVec a)
{
  return a.x == 0 && a.y == 0;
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

  double recovery = carom_number(call, call->self, with->recovery);
  CaromVec own = plus(now, -left, plus(subject->knock, 1, blow));

  subject->knock = plus(scaled(left, blow), 1 - most(1 - left, recovery), subject->knock);
  if (dot(subject->knock, subject->knock) < SPENT * SPENT)
    subject->knock = (CaromVec){0};
  return dot(own, own) < SPENT * SPENT ? (CaromVec){0} : own;
}

/* ---- Steering -------------------------------------------------------------------------------- */

/* What to add to a subject's angle to get the way that it faces. */
static double about_face(CaromCall *call)
{
  return 180 * carom_get(call, call->self, CAROM_MIRROR);
}

/* The way that it goes, or if it is at rest the way that it faces. */
static double course(CaromCall *call, CaromVec own)
{
  return is_zero(own) ? carom_get(call, call->self, CAROM_ANGLE) + about_face(call)
                      : carom_heading(call, own);
}

static CaromVec heed(CaromCall *call, CaromVec own, const Sighting *target)
{
  const Params *with = call->params;
  double speed = carom_amount(call, call->self, with->speed);
  CaromVec way = scaled(target->feared ? -1 : 1, target->way);
  double turn = carom_number(call, call->self, with->turn);
  bool turns_freely = turn >= 180;

  if (turns_freely && !target->feared && target->length <= speed)
    return way;
  if (target->length == 0)
    return scaled(speed, carom_direction(call, course(call, own)));
  if (!turns_freely) {
    double from = course(call, own), by = remainder(carom_heading(call, way) - from, 360);

    if (fabs(by) > turn)
      return scaled(speed, carom_direction(call, from + copysign(turn, by)));
  }
  return scaled(speed, (CaromVec){way.x / target->length, way.y / target->length});
}

static CaromVec wander(CaromCall *call, CaromVec own)
{
  const Params *with = call->params;
  double most_stray = carom_number(call, call->self, with->wander);

  if (most_stray == 0)
    return own;

  double stray = 2 * carom_random(call) - 1;
  double heading = is_zero(own) ? 180 * stray : carom_heading(call, own) + most_stray * stray;

  return scaled(carom_amount(call, call->self, with->speed), carom_direction(call, heading));
}

static void tick(CaromCall *call)
{
  const Params *with = call->params;
  Subject *subject = call->object_state;
  Sighting target;

  target_choose(call, &target);

  CaromVec own = own_velocity(call, subject);

  if (target.id)
    own = heed(call, own, &target);
  else
    own = wander(call, own);
  subject->set = plus(own, 1, subject->knock);
  carom_set_velocity(call, call->self, subject->set);
  if (with->mirror && own.x != 0)
    carom_set(call, call->self, CAROM_MIRROR, own.x < 0);
  if (with->face && !is_zero(own))
    carom_set(call, call->self, CAROM_ANGLE, carom_heading(call, own) - about_face(call));
}

/* clang-format off */
CAROM_PLUGIN(steer,
  .help = "A subject heads for the nearest of some objects, flees from it, or wanders",
  .forms = CAROM_FOR,
  .configure = configure,
  .pulse = target_list,
  .tick = tick,
  .rule_size = sizeof(Targets),
  .object_size = sizeof(Subject),
  .formulas = "range|turn|wander|recovery",
  CAROM_PARAMS(Params,
    CAROM_SELECTOR(Params, toward, NULL, "Head for the centre of the nearest of these"),
    CAROM_SELECTOR(Params, away, NULL, "Flee the nearest of these, unless one to head for is nearer"),
    CAROM_AMOUNT(Params, speed, "1", "0..", "How fast it goes"),
    CAROM_NUMBER(Params, range, "infinite", "0..infinite", "How near a target must be"),
    CAROM_SELECTOR(Params, blocked_by, NULL, "It heeds nothing that these hide"),
    CAROM_NUMBER(Params, turn, "infinite", "0..infinite",
                 "The most degrees that a target turns its course in a tick"),
    CAROM_NUMBER(Params, wander, "0", "0..180",
                 "With no target, it turns at random by up to this many degrees a tick"),
    CAROM_BOOL(Params, face, "false", "Turn it the way that it goes"),
    CAROM_NUMBER(Params, recovery, "0.2", "0..1", "The share of knockback that fades in a tick"),
    CAROM_BOOL(Params, mirror, "false", "Mirror it while it goes left")));
