/* Changes velocities: toward or away from a source, along a fixed line, or against the motion. */
#include <carom/plugin.h>

enum { NONE, LINEAR, INVERSE, INVERSE_SQUARE };

typedef struct {
  CaromAmount pull;
  int32_t falloff;
  CaromVec along;
  double drag, max;
  bool once, by_mass;
} Params;

static void configure(CaromCall *call)
{
  const Params *with = call->params;
  bool pulls = carom_given(call, "pull");

  if (!pulls && !carom_given(call, "along") && !carom_given(call, "drag"))
    carom_reject(call, NULL, "it does nothing without 'pull', 'along' or 'drag'");
  else if (pulls && !call->others)
    carom_reject(call, "pull", "'pull' needs a source: use 'between', or else 'along'");
  else if (with->falloff != NONE && !pulls)
    carom_reject(call, "falloff", "'falloff' weakens 'pull', which is not given");
  else if (with->falloff == LINEAR && call->within == 0)
    carom_reject(call, "falloff", "a linear falloff ends at the rule's 'within', so give one");

  if (call->others && with->once) {
    carom_declare(call, CAROM_MAKES_PROP, "knock-x");
    carom_declare(call, CAROM_MAKES_PROP, "knock-y");
  }
  if (call->others || with->once)
    carom_unhook(call, CAROM_HOOK_TICK);
  if (call->others || !with->once)
    carom_unhook(call, CAROM_HOOK_BORN);
}

static CaromVec plus(CaromVec a, double times, CaromVec b)
{
  return (CaromVec){a.x + times * b.x, a.y + times * b.y};
}

static CaromVec position_after(CaromCall *call, CaromId id, double time)
{
  CaromVec motion = {carom_get(call, id, CAROM_MOTION_X), carom_get(call, id, CAROM_MOTION_Y)};

  return plus(carom_position(call, id), time, motion);
}

/* The share of the pull that is left when the centres are this far apart. */
static double reach(CaromCall *call, double distance)
{
  const Params *with = call->params;

  if (with->falloff == LINEAR) {
    double gap = -carom_touch(call).depth;

    return gap <= 0 ? 1 : gap >= call->within ? 0 : 1 - gap / call->within;
  }
  if (with->falloff == INVERSE)
    return 1 / distance;
  if (with->falloff == INVERSE_SQUARE)
    return 1 / (distance * distance);
  return 1;
}

/* A lasting pull acts on the next move, so it is measured where this one ends. Measured any
 * earlier it would lag, and every orbit would spiral outward. */
static CaromVec add_pull(CaromCall *call, CaromVec change)
{
  const Params *with = call->params;
  double ahead = with->once ? 0 : 1 - call->time;
  CaromVec to_source = carom_offset(call, position_after(call, call->other, ahead),
                                    position_after(call, call->self, ahead));
  double distance = carom_length(call, to_source);

  if (distance < 1e-9)
    return change;

  double pull = carom_amount(call, call->self, with->pull) * reach(call, distance);

  return plus(change, pull / distance, to_source);
}

/* Returns the velocity that it gained, drag apart. */
static CaromVec accelerate(CaromCall *call, CaromId id, CaromVec change)
{
  const Params *with = call->params;
  double mass = carom_prop(call, id, "mass", 1);

  if (mass < 0)
    carom_fail(call, "the prop 'mass' is negative: give 0 for immovable, or more");
  if (mass <= 0) {
    carom_decline(call, "{object} has a mass of 0, and so is immovable", id, 0);
    return (CaromVec){0};
  }

  CaromVec velocity = carom_velocity(call, id);
  double share = with->by_mass ? 1 / mass : 1;
  double drag = carom_number(call, call->self, with->drag);
  double most = carom_number(call, call->self, with->max);
  double size = most ? carom_length(call, change) : 0;

  if (share * size > most)
    share = most / size;
  carom_set_velocity(call, id, plus(plus(velocity, -drag, velocity), share, change));
  return plus((CaromVec){0}, share, change);
}

/* A rule that sets the velocity on every tick would undo a blow, unless it is told of it. */
static void note_knock(CaromCall *call, const char *prop, double gain)
{
  if (gain != 0)
    carom_set_prop(call, call->other, prop, carom_prop(call, call->other, prop, 0) + gain);
}

static void act_on_subject(CaromCall *call)
{
  const Params *with = call->params;

  accelerate(call, call->self, carom_point(call, call->self, with->along));
}

static void contact(CaromCall *call)
{
  const Params *with = call->params;

  if (with->once)
    call->verdict = CAROM_DONE;
  if (with->once && !call->begins)
    return;

  CaromVec gain =
      accelerate(call, call->other, add_pull(call, carom_point(call, call->self, with->along)));

  if (with->once) {
    note_knock(call, "knock-x", gain.x);
    note_knock(call, "knock-y", gain.y);
  }
}

/* clang-format off */
CAROM_PLUGIN(force,
  .help = "The first side pulls or pushes the second; under 'for', a field acts on each subject",
  .forms = CAROM_FOR | CAROM_DIRECTED,
  .configure = configure,
  .born = act_on_subject,
  .tick = act_on_subject,
  .contact = contact,
  .formulas = "along|drag|max",
  CAROM_PARAMS(Params,
    CAROM_AMOUNT(Params, pull, NULL, NULL,
                 "Speed gained toward the source each tick; negative pushes"),
    CAROM_CHOICE(Params, falloff, "none", "none|linear|inverse|inverse-square",
                 "The pull fades to 0 at 'within', or is divided by the distance or its square"),
    CAROM_POINT(Params, along, NULL, "Velocity gained each tick, as from gravity or wind"),
    CAROM_NUMBER(Params, drag, "0", "0..1", "The share of its velocity that it loses each tick"),
    CAROM_NUMBER(Params, max, NULL, ">0..", "The most speed that it can gain in a tick"),
    CAROM_BOOL(Params, once, "false", "Act only as a contact begins, or under 'for' at birth"),
    CAROM_BOOL(Params, by_mass, "false", "Divide the gain by the prop 'mass'")));
