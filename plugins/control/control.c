/* Puts subjects under keys, sticks and pointers: to slide like a paddle, to walk and jump like a
 * character, to turn and thrust like a ship, or to swing like a flipper. */
#include "slide.h"

static void refuse_any(CaromCall *call, const char *const *params, const char *message)
{
  for (; *params; params++)
    if (carom_given(call, *params)) {
      carom_reject(call, *params, message);
      return;
    }
}

static void configure(CaromCall *call)
{
  Params *with = call->draft;
  const double *bounds = with->bounds.items;

  if (with->jump && !carom_given(call, "along"))
    with->along = ALONG_X;

  bool slides = slides_across(with) || slides_down(with);
  bool turns = with->turn_left || with->turn_right || with->drive,
       bounded = carom_given(call, "bounds");

  if (!slides && !turns && !with->jump && !with->forward && !with->back && !with->swing)
    carom_reject(
        call, NULL,
        "it needs a key, such as 'left', 'turn-left' or 'forward', or an axis, such as 'stick'");
  else if (bounded && (with->bounds.count != 4 || bounds[0] > bounds[2] || bounds[1] > bounds[3]))
    carom_reject(call, "bounds", "'bounds' is [left, top, right, bottom]");
  else if (bounded && !slides)
    carom_reject(call, "bounds", "'bounds' limits 'left', 'right', 'up' and 'down': give one");
  else if (with->jump && (with->up || with->down))
    carom_reject(call, "jump", "'up' and 'down' would undo a jump: leave them out");
  else if (with->jump && slides_down(with))
    carom_reject(call, "along", "sliding up and down would undo a jump: give x");
  else if (with->face && turns)
    carom_reject(call, "face", "'face' would undo 'turn-left' and 'turn-right': leave it out");
  else if (!with->swing != !carom_given(call, "arc"))
    carom_reject(call, with->swing ? "swing" : "arc",
                 "a swing needs its key in 'swing', and its degrees in 'arc'");

  if (!slides)
    refuse_any(call, (const char *[]){"acceleration", "recovery", "face", "mirror", NULL},
               "this goes with 'left', 'right', 'up' and 'down': give one");
  if (!with->stick && !with->pointer)
    refuse_any(call, (const char *[]){"along", NULL},
               "this goes with 'stick' or 'pointer': give one");
  if (!with->jump)
    refuse_any(call, (const char *[]){"jump-speed", "jump-cut", "grace", "buffer", NULL},
               "there is no jump: give its key in 'jump'");
}

/* ---- Jumping --------------------------------------------------------------------------------- */

static bool is_recent(CaromCall *call, int64_t tick, int64_t allowance)
{
  return tick > 0 && call->tick - tick <= carom_integer(call, call->self, allowance);
}

static void jump(CaromCall *call)
{
  const Params *with = call->params;
  Subject *subject = call->object_state;
  uint32_t key = carom_key(call, with->jump);
  double fall = carom_get(call, call->self, CAROM_VY);

  if (carom_prop(call, call->self, "grounded", 0) != 0)
    subject->grounded_at = call->tick;
  if (key & CAROM_KEY_PRESSED)
    subject->pressed_at = call->tick;

  if (is_recent(call, subject->grounded_at, with->grace) &&
      is_recent(call, subject->pressed_at, with->buffer)) {
    carom_set(call, call->self, CAROM_VY, -carom_amount(call, call->self, with->jump_speed));
    subject->grounded_at = subject->pressed_at = 0;
    subject->rising = true;
  } else if (subject->rising && (fall >= 0 || !(key & CAROM_KEY_HELD))) {
    if (fall < 0)
      carom_set(call, call->self, CAROM_VY,
                fall * (1 - carom_number(call, call->self, with->jump_cut)));
    subject->rising = false;
  }
}

/* ---- Flying ---------------------------------------------------------------------------------- */

static void turn(CaromCall *call)
{
  const Params *with = call->params;
  double by =
      within_one(lean(call, with->turn_left, with->turn_right) + carom_axis(call, with->drive).x) *
      carom_amount(call, call->self, with->turn);

  if (by != 0)
    carom_set(call, call->self, CAROM_ANGLE, carom_get(call, call->self, CAROM_ANGLE) + by);
}

static void thrust(CaromCall *call)
{
  const Params *with = call->params;
  double gain =
      within_one(lean(call, with->back, with->forward) - carom_axis(call, with->drive).y) *
      carom_amount(call, call->self, with->thrust);

  if (gain == 0)
    return;

  CaromVec way = carom_direction(call, carom_get(call, call->self, CAROM_ANGLE) + about_face(call));
  CaromVec before = carom_velocity(call, call->self);
  CaromVec after = {before.x + gain * way.x, before.y + gain * way.y};
  double speed = carom_length(call, after);
  double most = carom_number(call, call->self, with->max_speed);
  double kept = speed > most ? most / speed : 1;

  carom_set_velocity(call, call->self, (CaromVec){kept * after.x, kept * after.y});
  if (gain > 0)
    carom_mark(call, call->self, "thrusting", 0);
}

/* ---- Swinging -------------------------------------------------------------------------------- */

/* It turns by its spin, and not by setting its angle, so that the turn can be swept. */
static void swing(CaromCall *call)
{
  const Params *with = call->params;
  Subject *subject = call->object_state;
  CaromId self = call->self;
  double goal = carom_key(call, with->swing) ? carom_number(call, self, with->arc) : 0;
  double most = carom_amount(call, self, with->turn), by = goal - subject->swung;
  bool is_mirrored = carom_get(call, self, CAROM_MIRROR) !=
                     carom_get(call, carom_parent_of(call, self), CAROM_MIRROR);

  by = by > most ? most : by < -most ? -most : by;
  subject->swung += by;
  carom_set(call, self, CAROM_SPIN, is_mirrored ? -by : by);
}

static bool has_input(CaromCall *call)
{
  const Params *with = call->params;
  const char *const keys[] = {with->left, with->right,     with->up,         with->down,
                              with->jump, with->turn_left, with->turn_right, with->forward,
                              with->back, with->swing,     with->stick,      with->pointer,
                              with->drive};

  for (size_t i = 0; i < sizeof keys / sizeof *keys; i++)
    if (keys[i] && carom_key(call, keys[i]))
      return true;
  return false;
}

static void tick(CaromCall *call)
{
  const Params *with = call->params;

  slide_by_keys(call);
  if (with->jump)
    jump(call);
  turn(call);
  thrust(call);
  if (with->swing)
    swing(call);
  if (!has_input(call))
    carom_decline(call, "none of its keys was down, and none of its axes was set", 0, 0);
}

/* clang-format off */
CAROM_PLUGIN(control,
  .help = "Keys and axes slide a subject, make it jump, turn it and thrust, or swing it",
  .forms = CAROM_FOR,
  .configure = configure,
  .tick = tick,
  .object_size = sizeof(Subject),
  .formulas = "bounds|max-speed|recovery|jump-cut|grace|buffer|arc",
  CAROM_PARAMS(Params,
    CAROM_TEXT(Params, left, NULL, CAROM_KEY, "The key that slides it left"),
    CAROM_TEXT(Params, right, NULL, CAROM_KEY, "The key that slides it right"),
    CAROM_TEXT(Params, up, NULL, CAROM_KEY, "The key that slides it up"),
    CAROM_TEXT(Params, down, NULL, CAROM_KEY, "The key that slides it down"),
    CAROM_AMOUNT(Params, speed, "4", "0..", "How fast it slides"),
    CAROM_PARAM(Params, bounds, NUMBER, CAROM_MANY, CAROM_NO_ROLE, NULL, NULL,
                "[left, top, right, bottom] to slide within; by default a world with edges"),
    CAROM_TEXT(Params, turn_left, NULL, CAROM_KEY, "The key that turns it anticlockwise"),
    CAROM_TEXT(Params, turn_right, NULL, CAROM_KEY, "The key that turns it clockwise"),
    CAROM_AMOUNT(Params, turn, "4", "0..", "Degrees that it turns in a tick"),
    CAROM_TEXT(Params, forward, NULL, CAROM_KEY, "The key that thrusts the way that it faces"),
    CAROM_TEXT(Params, back, NULL, CAROM_KEY, "The key that thrusts the other way"),
    CAROM_AMOUNT(Params, thrust, "0.1", "0..", "Speed gained in a tick"),
    CAROM_NUMBER(Params, max_speed, "infinite", ">0..infinite", "Thrust leaves it no faster"),
    CAROM_AMOUNT(Params, acceleration, "infinite", ">0..infinite",
                 "The most that sliding changes its velocity in a tick"),
    CAROM_BOOL(Params, face, "false", "Turn it the way that the keys slide it"),
    CAROM_NUMBER(Params, recovery, "0.2", "0..1", "The share of knockback that fades in a tick"),
    CAROM_TEXT(Params, jump, NULL, CAROM_KEY, "The key that jumps, if the prop 'grounded' is set"),
    CAROM_AMOUNT(Params, jump_speed, "8", "0..", "How fast it leaps up"),
    CAROM_NUMBER(Params, jump_cut, "0.5", "0..1",
                 "The share of its upward speed that letting go of the key takes away"),
    CAROM_INTEGER(Params, grace, "5", "0..", "Ticks after leaving the ground that it can still jump"),
    CAROM_INTEGER(Params, buffer, "5", "0..", "Ticks that a press waits for the ground"),
    CAROM_BOOL(Params, mirror, "false", "Mirror it when the keys slide it left, until they slide it right"),
    CAROM_TEXT(Params, swing, NULL, CAROM_KEY, "The key that swings it along its arc, while it is down"),
    CAROM_NUMBER(Params, arc, NULL, NULL, "Degrees that it swings, at 'turn' a tick; negative is anticlockwise"),
    CAROM_TEXT(Params, stick, NULL, CAROM_AXIS, "The axis that slides it, as fast as it is tilted"),
    CAROM_TEXT(Params, pointer, NULL, CAROM_AXIS, "The axis that gives a place for it to slide to"),
    CAROM_CHOICE(Params, along, NULL, "both|x|y",
                 "The ways that those two slide it; by default both, or with a 'jump' x"),
    CAROM_TEXT(Params, drive, NULL, CAROM_AXIS, "The axis that turns it, and thrusts when tilted up")));
