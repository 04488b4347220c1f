/* Makes two objects solid to each other, with an impulse along the normal of their contact. */
#include "hop.h"
#include "pile.h"
#include "turn.h"

/* The share of an overlap that a resting pair undoes in a tick. */
#define RECOVERY 0.25

/* For `rest`, when it follows from the restitution. */
#define UNSET (-1)

static void configure(CaromCall *call)
{
  Params *with = call->draft;

  if (!carom_given(call, "rest"))
    with->rest = UNSET;
}

/* The rule's numbers for one bounce, with any formulas worked out. */
static Params numbers_now(CaromCall *call)
{
  Params with = *(const Params *)call->params;

  with.restitution = carom_number(call, call->self, with.restitution);
  with.rest = carom_number(call, call->self, with.rest);
  with.steer = carom_number(call, call->self, with.steer);
  with.max_speed = carom_number(call, call->self, with.max_speed);
  if (with.rest == UNSET)
    with.rest = with.restitution < 1 ? 0.5 : 0;
  return with;
}

static double clamp(double value, double low, double high)
{
  return value < low ? low : value > high ? high : value;
}

/* Nothing but its parent moves a part, so its topmost parent takes the blow. */
static Body body_of(CaromCall *call, CaromId id)
{
  double mass = carom_prop(call, id, "mass", 1);

  for (CaromId parent; mass > 0 && (parent = carom_parent_of(call, id)); id = parent)
    mass = carom_prop(call, parent, "mass", 1);

  CaromVec motion = {carom_get(call, id, CAROM_MOTION_X), carom_get(call, id, CAROM_MOTION_Y)};

  if (mass < 0)
    carom_fail(call, "the prop 'mass' is negative: give 0 for immovable, or more");
  if (mass <= 0)
    return (Body){id, 0, 1, motion, motion};
  return (Body){id, 1 / mass, carom_get(call, id, CAROM_PACE), motion, carom_velocity(call, id)};
}

/* ---- Paddles --------------------------------------------------------------------------------- */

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
static CaromVec steered(CaromCall *call, const Params *with, const Body *ball,
                        const CaromTouch *touch)
{
  CaromVec out = {-touch->normal.x, -touch->normal.y}, along = {-out.y, out.x};
  CaromVec turn =
      carom_direction(call, with->steer * place_on(call, call->other, touch->point, along));
  double speed = with->restitution * carom_length(call, ball->velocity);

  return plus(plus((CaromVec){0}, speed * turn.x, out), speed * turn.y, along);
}

/* ---- Impulses -------------------------------------------------------------------------------- */

/* How fast a pair that closed at this speed should part. One that is only pressed together, as by
 * gravity, must not rebound, or it would tremble for ever. */
static double parting_speed(const Params *with, const Hop *hop, double closing, double depth)
{
  if (closing < with->rest)
    return clamp(RECOVERY * depth, 0, with->rest);

  double speed = hop_true_speed(hop, closing, with->restitution);

  return speed < with->rest ? 0 : with->restitution * speed;
}

/* A velocity cut down to `max-speed`. What it takes to keep ahead of something immovable, whose
 * normal is `out`, is the last to go. */
static CaromVec limited(CaromCall *call, double most, const Body *body, const Body *other,
                        CaromVec velocity, CaromVec out)
{
  if (dot(velocity, velocity) <= most * most)
    return velocity;
  velocity = scaled(most / carom_length(call, velocity), velocity);
  if (other->give > 0 || closing_speed(other->motion, scaled(body->pace, velocity), out) <= 0)
    return velocity;

  CaromVec along = {-out.y, out.x};
  double ahead = clamp(dot(other->motion, out) / body->pace, -most, most);
  double aside = carom_sqrt(call, most * most - ahead * ahead);

  return plus(scaled(ahead, out), clamp(dot(velocity, along), -aside, aside), along);
}

static void send(CaromCall *call, const Params *with, const Body *body, const Body *other,
                 CaromVec velocity, CaromVec out)
{
  if (body->give == 0)
    return;

  CaromVec allowed = limited(call, with->max_speed, body, other, velocity, out);
  CaromVec cut = plus(velocity, -1, allowed), change = plus(body->motion, -body->pace, allowed);

  /* One that is overtaken at its top speed would be deflected again and again, to no end. */
  if (dot(cut, cut) == 0 || dot(change, change) > STILL * STILL)
    carom_deflect(call, body->id, allowed);
}

/* How much of an impulse shows in a body's motion. Pace counts twice: a slowed body takes less of
 * it, and moves less for what it takes. So a bounce between any paces keeps energy. */
static double mobility(const Body *body)
{
  return body->give * body->pace * body->pace;
}

static void rebound(CaromCall *call, const Params *with, const Body *a, const Body *b,
                    const CaromTouch *touch, Hop *hop, double least)
{
  CaromVec normal = touch->normal;

  /* Where a push alone closed the gap, no impulse is due: deflecting drops the push. */
  double closing =
      closing_speed(scaled(a->pace, a->velocity), scaled(b->pace, b->velocity), normal) +
      closing_speed(a->turn, b->turn, normal);
  double parting = closing > 0 ? parting_speed(with, hop, closing, touch->depth) : -closing;

  if (least > 0 && parting < least)
    parting = least;

  double change = closing + parting, both = mobility(a) + mobility(b);
  CaromVec a_after = plus(a->velocity, -change * (a->give * a->pace / both), normal);
  CaromVec b_after = plus(b->velocity, change * (b->give * b->pace / both), normal);

  if (with->steer > 0) {
    CaromVec aimed = steered(call, with, a, touch);

    if (closing_speed(scaled(a->pace, aimed), scaled(b->pace, b_after), normal) < 0)
      a_after = aimed;
  }
  if (hop)
    hop->parting = parting;
  send(call, with, a, b, a_after, scaled(-1, normal));
  send(call, with, b, a, b_after, normal);
}

static void push_apart(CaromCall *call)
{
  Body a = body_of(call, call->self), b = body_of(call, call->other);

  if (mobility(&a) + mobility(&b) == 0) {
    carom_decline(call, "neither could be moved", 0, 0);
    return;
  }

  CaromTouch touch = carom_touch(call);
  double least = turn_take_in(call, &a, &b, &touch);
  double closing =
      closing_speed(a.motion, b.motion, touch.normal) + closing_speed(a.turn, b.turn, touch.normal);

  if (closing <= STILL) {
    carom_decline(call, "they were not closing on each other", 0, 0);
    return;
  }

  Params with = numbers_now(call);

  /* Only bounces that lose speed come ever faster. */
  if (with.restitution < 1 && !turn_allows(call, &a, &b))
    return;

  Hop *hop = hop_land(call, &with, &a, &b, touch.normal, closing);
  bool gently = hop_true_speed(hop, closing, with.restitution) < with.rest;

  if ((!gently && with.restitution >= 1) || !pile_holds(call, &with, &a, &b, touch.normal, gently))
    rebound(call, &with, &a, &b, &touch, hop, least);
  else if (hop)
    hop->parting = 0;
}

/* clang-format off */
CAROM_PLUGIN(bounce,
  .help = "Deflects both sides, by the prop 'mass': 1 if absent, and 0 for immovable",
  .forms = CAROM_MUTUAL,
  .configure = configure,
  .contact = push_apart,
  .jostle = push_apart,
  .contact_size = sizeof(Leaning),
  .formulas = "restitution|rest|steer|max-speed",
  CAROM_PARAMS(Params,
    CAROM_NUMBER(Params, restitution, "1", "0..", "The parting speed over the closing speed"),
    CAROM_NUMBER(Params, rest, NULL, "0..",
                 "Closing slower than this, they do not rebound; 0.5 if restitution is below 1"),
    CAROM_NUMBER(Params, steer, "0", "0..89",
                 "Makes the second side a paddle, whose ends send the first off at this angle"),
    CAROM_NUMBER(Params, max_speed, "infinite", ">0..infinite", "A bounce leaves neither faster")));
