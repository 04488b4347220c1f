/* Makes two objects solid to each other, with an impulse along the normal of their contact. */
#include <carom/plugin.h>

/* Closing slower than this is the rounding error of an earlier bounce. */
#define STILL 1e-9

/* The share of an overlap that a resting pair undoes in a tick. */
#define RECOVERY 0.25

/* Impulses alone would take thousands of rounds to pass a pile's weight down to the floor, so a
 * pair in a pile gets only this many in a tick. */
#define PILE_IMPULSES 2

#define BRACED "braced-at"

typedef struct {
  int64_t tick, impulses;
} Contact;

typedef struct {
  double restitution, rest, steer;
} Params;

typedef struct {
  CaromId id;
  double give;       /* 1 / mass, and so 0 for the immovable */
  CaromVec motion;   /* along its present path */
  CaromVec velocity; /* what an impulse works on */
} Body;

static void configure(CaromCall *call)
{
  Params *with = call->draft;

  if (!carom_given(call, "rest"))
    with->rest = with->restitution < 1 ? 0.5 : 0;
}

static double dot(CaromVec a, CaromVec b)
{
  return a.x * b.x + a.y * b.y;
}

static CaromVec plus(CaromVec a, double times, CaromVec b)
{
  return (CaromVec){a.x + times * b.x, a.y + times * b.y};
}

static double clamp(double value, double low, double high)
{
  return value < low ? low : value > high ? high : value;
}

static double closing_speed(CaromVec first, CaromVec second, CaromVec normal)
{
  return dot(plus(first, -1, second), normal);
}

static Body body_of(CaromCall *call, CaromId id)
{
  double mass = carom_prop(call, id, "mass", 1);
  CaromVec motion = {carom_get(call, id, CAROM_MOTION_X), carom_get(call, id, CAROM_MOTION_Y)};

  if (mass < 0)
    carom_fail(call, "the prop 'mass' is negative: give 0 for immovable, or more");
  if (mass <= 0)
    return (Body){id, 0, motion, motion};
  return (Body){id, 1 / mass, motion, carom_velocity(call, id)};
}

/* How fast a pair that closed at this speed should part. One that is only pressed together, as by
 * gravity, must not rebound, or it would tremble for ever. */
static double parting_speed(const Params *with, double closing, double depth)
{
  if (closing >= with->rest)
    return with->restitution * closing;
  return clamp(RECOVERY * depth, 0, with->rest);
}

/* Where a point lies across a paddle's face, from -1 at one end to 1 at the other. */
static double place_on(CaromCall *call, CaromId paddle, CaromVec point, CaromVec along)
{
  double width = carom_get(call, paddle, CAROM_RIGHT) - carom_get(call, paddle, CAROM_LEFT);
  double height = carom_get(call, paddle, CAROM_BOTTOM) - carom_get(call, paddle, CAROM_TOP);
  double half = carom_length(call, (CaromVec){along.x * width, along.y * height}) / 2;
  CaromVec from_centre = carom_offset(call, carom_position(call, paddle), point);

  return half > 0 ? clamp(dot(from_centre, along) / half, -1, 1) : 0;
}

/* The velocity that a paddle gives a ball: the further from its centre, the wider the angle. */
static CaromVec steered(CaromCall *call, const Body *ball, const CaromTouch *touch)
{
  const Params *with = call->params;
  CaromVec out = {-touch->normal.x, -touch->normal.y}, along = {-out.y, out.x};
  CaromVec turn =
      carom_direction(call, with->steer * place_on(call, call->other, touch->point, along));
  double speed = with->restitution * carom_length(call, ball->velocity);

  return plus(plus((CaromVec){0}, speed * turn.x, out), speed * turn.y, along);
}

/* ---- Piles ----------------------------------------------------------------------------------- */

/* Whether a body is fixed, or in this tick leans on one that is, directly or through others. That
 * is kept in a prop, since the floor and the pile may be under different rules. */
static bool is_braced(CaromCall *call, const Body *body)
{
  if (body->give == 0)
    return body->motion.x == 0 && body->motion.y == 0;
  return carom_prop(call, body->id, BRACED, 0) == (double)call->tick;
}

static void brace(CaromCall *call, const Body *body)
{
  if (body->give > 0)
    carom_set_prop(call, body->id, BRACED, (double)call->tick);
}

/* Notes that two lean on each other, and says whether they have had all their impulses. */
static bool is_jammed(CaromCall *call, const Body *a, const Body *b)
{
  Contact *contact = call->contact_state;

  if (a->give == 0 || b->give == 0) {
    if (is_braced(call, a->give == 0 ? a : b))
      brace(call, a->give == 0 ? b : a);
    return false;
  }
  if (!is_braced(call, a) && !is_braced(call, b))
    return false;

  brace(call, a);
  brace(call, b);
  if (contact->tick != call->tick)
    *contact = (Contact){.tick = call->tick};
  return ++contact->impulses > PILE_IMPULSES;
}

/* Whichever moves toward the other stops, as if the floor had taken its momentum. */
static void hold_back(CaromCall *call, const Body *a, const Body *b, CaromVec normal)
{
  if (dot(a->motion, normal) > 0)
    carom_deflect(call, a->id, (CaromVec){0});
  if (dot(b->motion, normal) < 0)
    carom_deflect(call, b->id, (CaromVec){0});
}

/* ---- Impulses -------------------------------------------------------------------------------- */

static void rebound(CaromCall *call, const Body *a, const Body *b, const CaromTouch *touch)
{
  const Params *with = call->params;

  /* Where a push alone closed the gap, no impulse is due: deflecting drops the push. */
  double closing = closing_speed(a->velocity, b->velocity, touch->normal);
  double change = closing > 0 ? closing + parting_speed(with, closing, touch->depth) : 0;
  CaromVec a_after = plus(a->velocity, -change * (a->give / (a->give + b->give)), touch->normal);
  CaromVec b_after = plus(b->velocity, change * (b->give / (a->give + b->give)), touch->normal);

  if (with->steer > 0) {
    CaromVec aimed = steered(call, a, touch);

    if (closing_speed(aimed, b_after, touch->normal) < 0)
      a_after = aimed;
  }
  if (a->give > 0)
    carom_deflect(call, a->id, a_after);
  if (b->give > 0)
    carom_deflect(call, b->id, b_after);
}

static void push_apart(CaromCall *call)
{
  const Params *with = call->params;
  Body a = body_of(call, call->self), b = body_of(call, call->other);

  if (a.give + b.give == 0)
    return;

  CaromTouch touch = carom_touch(call);
  double closing = closing_speed(a.motion, b.motion, touch.normal);

  if (closing <= STILL)
    return;
  if (closing < with->rest && is_jammed(call, &a, &b))
    hold_back(call, &a, &b, touch.normal);
  else
    rebound(call, &a, &b, &touch);
}

/* clang-format off */
CAROM_PLUGIN(bounce,
  .help = "Deflects both sides, by the prop 'mass': 1 if absent, and 0 for immovable",
  .forms = CAROM_MUTUAL,
  .configure = configure,
  .contact = push_apart,
  .jostle = push_apart,
  .contact_size = sizeof(Contact),
  CAROM_PARAMS(Params,
    CAROM_NUMBER(Params, restitution, "1", "0..", "The parting speed over the closing speed"),
    CAROM_NUMBER(Params, rest, NULL, "0..",
                 "Closing slower than this, they do not rebound; 0.5 if restitution is below 1"),
    CAROM_NUMBER(Params, steer, "0", "0..89",
                 "Makes the second side a paddle, whose ends send the first off at this angle")));
