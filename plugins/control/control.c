/* Puts subjects under the keyboard: to slide like a paddle, or to turn and thrust like a ship. */
#include <carom/plugin.h>

typedef struct {
  const char *left, *right, *up, *down;
  CaromAmount speed;
  CaromList bounds;
  const char *turn_left, *turn_right, *forward, *back;
  CaromAmount turn, thrust;
  double max_speed;
} Params;

/* One of the two directions in which a subject can slide. */
typedef struct {
  CaromField velocity, low_side, high_side;
  int index; /* 0 for x, 1 for y */
} Axis;

static const Axis ACROSS = {CAROM_VX, CAROM_LEFT, CAROM_RIGHT, 0};
static const Axis DOWN = {CAROM_VY, CAROM_TOP, CAROM_BOTTOM, 1};

static void configure(CaromCall *call)
{
  const Params *with = call->params;
  const double *bounds = with->bounds.items;
  bool slides = with->left || with->right || with->up || with->down;

  if (!slides && !with->turn_left && !with->turn_right && !with->forward && !with->back)
    carom_reject(call, NULL, "it needs a key, such as 'left', 'turn-left' or 'forward'");
  else if (!carom_given(call, "bounds"))
    return;
  else if (with->bounds.count != 4 || bounds[0] > bounds[2] || bounds[1] > bounds[3])
    carom_reject(call, "bounds", "'bounds' is [left, top, right, bottom]");
  else if (!slides)
    carom_reject(call, "bounds", "'bounds' limits 'left', 'right', 'up' and 'down': give one");
}

/* -1, 0 or 1, as two opposite keys stand. A tap within one tick counts. */
static double lean(CaromCall *call, const char *less, const char *more)
{
  return (carom_key(call, more) != 0) - (carom_key(call, less) != 0);
}

/* Shortens a step so that it takes the subject no further out than `low` or `high`. */
static double confine(CaromCall *call, const Axis *axis, double step, double low, double high)
{
  double room = step < 0 ? carom_get(call, call->self, axis->low_side) - low
                         : high - carom_get(call, call->self, axis->high_side);

  if (room <= 0)
    return 0;
  return step < -room ? -room : step > room ? room : step;
}

static void slide_along(CaromCall *call, const Axis *axis, double step)
{
  const Params *with = call->params;
  const double *bounds = with->bounds.items;
  CaromVec size = carom_size(call);

  if (with->bounds.count)
    step = confine(call, axis, step, bounds[axis->index], bounds[axis->index + 2]);
  else if (size.x > 0 && carom_edges(call) != CAROM_EDGES_WRAP)
    step = confine(call, axis, step, 0, axis->index ? size.y : size.x);
  carom_set(call, call->self, axis->velocity, step);
}

static void slide(CaromCall *call)
{
  const Params *with = call->params;
  CaromVec way = {lean(call, with->left, with->right), lean(call, with->up, with->down)};
  double speed = carom_amount(call, call->self, with->speed);

  if (way.x != 0 && way.y != 0)
    speed /= carom_length(call, way);
  if (with->left || with->right)
    slide_along(call, &ACROSS, way.x * speed);
  if (with->up || with->down)
    slide_along(call, &DOWN, way.y * speed);
}

static void turn(CaromCall *call)
{
  const Params *with = call->params;
  double by =
      lean(call, with->turn_left, with->turn_right) * carom_amount(call, call->self, with->turn);

  if (by != 0)
    carom_set(call, call->self, CAROM_ANGLE, carom_get(call, call->self, CAROM_ANGLE) + by);
}

static void thrust(CaromCall *call)
{
  const Params *with = call->params;
  double gain =
      lean(call, with->back, with->forward) * carom_amount(call, call->self, with->thrust);

  if (gain == 0)
    return;

  CaromVec way = carom_direction(call, carom_get(call, call->self, CAROM_ANGLE));
  CaromVec before = carom_velocity(call, call->self);
  CaromVec after = {before.x + gain * way.x, before.y + gain * way.y};
  double speed = carom_length(call, after);
  double kept = speed > with->max_speed ? with->max_speed / speed : 1;

  carom_set_velocity(call, call->self, (CaromVec){kept * after.x, kept * after.y});
  if (gain > 0)
    carom_mark(call, call->self, "thrusting", 0);
}

static void tick(CaromCall *call)
{
  slide(call);
  turn(call);
  thrust(call);
}

/* clang-format off */
CAROM_PLUGIN(control,
  .help = "Keys slide a subject within bounds, or turn it and thrust",
  .forms = CAROM_FOR,
  .configure = configure,
  .tick = tick,
  CAROM_PARAMS(Params,
    CAROM_TEXT(Params, left, NULL, CAROM_KEY, "The key that slides it left"),
    CAROM_TEXT(Params, right, NULL, CAROM_KEY, "The key that slides it right"),
    CAROM_TEXT(Params, up, NULL, CAROM_KEY, "The key that slides it up"),
    CAROM_TEXT(Params, down, NULL, CAROM_KEY, "The key that slides it down"),
    CAROM_AMOUNT(Params, speed, "4", "0..", "How fast it slides: a number, or a prop"),
    CAROM_PARAM(Params, bounds, NUMBER, CAROM_MANY, CAROM_NO_ROLE, NULL, NULL,
                "[left, top, right, bottom] to slide within; by default a world with edges"),
    CAROM_TEXT(Params, turn_left, NULL, CAROM_KEY, "The key that turns it anticlockwise"),
    CAROM_TEXT(Params, turn_right, NULL, CAROM_KEY, "The key that turns it clockwise"),
    CAROM_AMOUNT(Params, turn, "4", "0..", "Degrees that it turns in a tick: a number, or a prop"),
    CAROM_TEXT(Params, forward, NULL, CAROM_KEY, "The key that thrusts the way that it faces"),
    CAROM_TEXT(Params, back, NULL, CAROM_KEY, "The key that thrusts the other way"),
    CAROM_AMOUNT(Params, thrust, "0.1", "0..", "Speed gained in a tick: a number, or a prop"),
    CAROM_NUMBER(Params, max_speed, "infinite", ">0..infinite", "Thrust leaves it no faster")));
