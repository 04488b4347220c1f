#include "slide.h"

/* Knockback that has faded to this speed is over. */
#define SPENT 1e-9

/* One of the two directions in which a subject can slide. */
typedef struct {
  CaromField velocity, low_side, high_side;
  const char *knock; /* the prop in which `force` leaves knockback */
  int index;         /* 0 for x, 1 for y */
} Axis;

static const Axis ACROSS = {CAROM_VX, CAROM_LEFT, CAROM_RIGHT, "knock-x", 0};
static const Axis DOWN = {CAROM_VY, CAROM_TOP, CAROM_BOTTOM, "knock-y", 1};

/* Shortens a step so that it takes the subject no further out than `low` or `high`. */
static double confine(CaromCall *call, const Axis *axis, double step, double low, double high)
{
  double room = step < 0 ? carom_get(call, call->self, axis->low_side) - low
                         : high - carom_get(call, call->self, axis->high_side);

  if (room <= 0)
    return 0;
  return step < -room ? -room : step > room ? room : step;
}

/* The share of a velocity that drag and walls have left. */
static double share_left(double now, double was)
{
  return now * was < 0 ? 0 : now * now >= was * was ? 1 : now / was;
}

/* Takes up new knockback and fades the old. Returns the subject's velocity without either. */
static double own_velocity(CaromCall *call, const Axis *axis)
{
  const Params *with = call->params;
  Slide *slide = &((Subject *)call->object_state)->slides[axis->index];
  double now = carom_get(call, call->self, axis->velocity);
  double blow = carom_prop(call, call->self, axis->knock, 0);
  double left = share_left(now, slide->set + blow);

  if (blow != 0) {
    /* The subject may have been stopped first, as by walking into what struck it. */
    left = left > share_left(now, blow) ? left : share_left(now, blow);
    carom_set_prop(call, call->self, axis->knock, 0);
  }

  double own = now - left * (slide->knock + blow);
  double kept = 1 - carom_number(call, call->self, with->recovery);

  slide->knock = slide->knock * (left < kept ? left : kept) + left * blow;
  if (slide->knock * slide->knock < SPENT * SPENT)
    slide->knock = 0;
  return own;
}

static void slide_along(CaromCall *call, const Axis *axis, double step)
{
  const Params *with = call->params;
  const double *bounds = with->bounds.items;
  Slide *slide = &((Subject *)call->object_state)->slides[axis->index];
  CaromVec size = carom_size(call);

  step += slide->knock;
  if (with->bounds.count) {
    double low = carom_number(call, call->self, bounds[axis->index]);

    step = confine(call, axis, step, low, carom_number(call, call->self, bounds[axis->index + 2]));
  } else if (size.x > 0 && carom_edges(call) != CAROM_EDGES_WRAP) {
    step = confine(call, axis, step, 0, axis->index ? size.y : size.x);
  }
  slide->set = step;
  carom_set(call, call->self, axis->velocity, step);
}

static CaromVec approach(CaromCall *call, CaromVec from, CaromVec to, double most)
{
  CaromVec change = {to.x - from.x, to.y - from.y};
  double size = carom_length(call, change);

  if (size <= most || size == 0)
    return to;
  return (CaromVec){from.x + change.x / size * most, from.y + change.y / size * most};
}

/* The stick's tilt, or if that is at rest, as much of one as takes the subject to the pointer. */
static CaromVec tilt_of_axes(CaromCall *call, double speed)
{
  const Params *with = call->params;
  CaromVec tilt = carom_axis(call, with->stick);

  if (tilt.x == 0 && tilt.y == 0 && speed > 0 && carom_key(call, with->pointer)) {
    tilt = carom_offset(call, carom_position(call, call->self), carom_axis(call, with->pointer));
    tilt = (CaromVec){with->along == ALONG_Y ? 0 : tilt.x, with->along == ALONG_X ? 0 : tilt.y};

    /* It comes no faster than it can stop. */
    double distance = carom_length(call, tilt);
    double most = carom_amount(call, call->self, with->acceleration);
    double safe =
        distance <= most ? distance : most * (carom_sqrt(call, 0.25 + 2 * distance / most) - 0.5);
    double share = distance > 0 ? (safe < speed ? safe / speed : 1) / distance : 0;

    return (CaromVec){share * tilt.x, share * tilt.y};
  }
  return (CaromVec){with->along == ALONG_Y ? 0 : tilt.x, with->along == ALONG_X ? 0 : tilt.y};
}

void slide_by_keys(CaromCall *call)
{
  const Params *with = call->params;
  CaromVec way = {lean(call, with->left, with->right), lean(call, with->up, with->down)};
  double speed = carom_amount(call, call->self, with->speed);
  bool across = slides_across(with), down = slides_down(with);

  if (way.x == 0 && way.y == 0 && (with->stick || with->pointer))
    way = tilt_of_axes(call, speed);
  if (way.x * way.x + way.y * way.y > 1)
    speed /= carom_length(call, way);

  CaromVec own = {across ? own_velocity(call, &ACROSS) : 0, down ? own_velocity(call, &DOWN) : 0};

  own = approach(call, own, (CaromVec){way.x * speed, way.y * speed},
                 carom_amount(call, call->self, with->acceleration));
  if (across)
    slide_along(call, &ACROSS, own.x);
  if (down)
    slide_along(call, &DOWN, own.y);
  if (with->mirror && way.x != 0)
    carom_set(call, call->self, CAROM_MIRROR, way.x < 0);
  if (with->face && (way.x != 0 || way.y != 0))
    carom_set(call, call->self, CAROM_ANGLE, carom_heading(call, way) - about_face(call));
}
