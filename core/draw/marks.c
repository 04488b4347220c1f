/* What lately happened. A hit is a star, a blocked hit a barred ring, a death a cross. */
#include "layers.h"

/* In a crowd, nothing is marked on an object whose radius is fewer pixels than this. */
#define LEAST_MARKED 2.0

#define MOST_PAINTED 2000

/* One copy of a mark, placed in the picture. */
typedef struct {
  const Mark *mark;
  Pose pose;
  double radius;
  CaromVec point; /* where it was struck */
  double age;     /* from 0 to 1 */
  double opacity;
} Sign;

static double ease_out(double share)
{
  return 1 - pow(1 - MIN(share, 1), 3);
}

static void trace_rays(Canvas *canvas, CaromVec at, int count, double start, double inner,
                       double outer)
{
  for (int i = 0; i < count; i++) {
    double heading = start + i * TURN / count;

    trace_line(canvas, toward(at, heading, inner), toward(at, heading, outer));
  }
}

static void paint_amount(Canvas *canvas, const Sign *sign, const char *prefix, CaromColor color)
{
  char number[CAROM_NUMBER_SIZE];

  if (canvas->busy || !isfinite(sign->mark->amount) || sign->mark->amount == 0)
    return;

  g_autofree char *text = g_strconcat(prefix, caption_number(number, sign->mark->amount), NULL);
  CaromVec at = {sign->point.x + 14, sign->point.y - 12 - 14 * ease_out(sign->age)};

  paint_label(canvas, text, at, 12, color, sign->opacity);
}

static void paint_hit(Canvas *canvas, const Sign *sign, bool survived)
{
  double size = (6 + 6 * ease_out(sign->age * 3)) * canvas->unit, fade = 1 - sign->age * 1.6;
  CaromVec star[16];

  if (sign->mark->amount == 0)
    size /= 2;
  else if (survived && !canvas->dots && sign->age < 0.25) {
    trace_shape(canvas, &sign->pose, 0);
    canvas_fill(canvas, canvas->palette->hit, 0.7 * (1 - sign->age * 4));
  }
  if (canvas->dots) {
    trace_rays(canvas, sign->point, 8, 0, size * 0.5, size);
    canvas_stroke(canvas, canvas->palette->hit, fade * 2, 1);
    return;
  }
  for (int i = 0; i < 16; i++)
    star[i] = toward(sign->point, i * TURN / 16, size * (i % 2 ? 0.33 : i % 4 ? 0.7 : 1));
  trace_polygon(canvas, star, 16);
  canvas_fill(canvas, canvas->palette->hit, fade * 2);
  if (survived)
    paint_amount(canvas, sign, "\u2212", canvas->palette->hit);
}

static void paint_block(Canvas *canvas, const Sign *sign)
{
  CaromVec offset = sign->mark->offset;
  double facing = length(offset) > 0 ? atan2(offset.y, offset.x) : -TURN / 4;
  double size = canvas->dots ? 2.5 : 5.5, rim = length(offset) > 0 ? 0 : sign->radius;
  CaromVec at =
      toward(sign->point, facing, rim + size + (5 + 6 * ease_out(sign->age)) * canvas->unit);

  trace_shape(canvas, &sign->pose, (2 + 3 * ease_out(sign->age)) * canvas->unit);
  canvas_stroke(canvas, canvas->palette->shield, 0.9 - sign->age * 2, 2.5);
  trace_circle(canvas, at, size);
  trace_rays(canvas, at, 2, -TURN / 8, 0, size);
  canvas_stroke(canvas, canvas->palette->shield, sign->opacity, 1.8);
}

static void paint_heal(Canvas *canvas, const Sign *sign)
{
  CaromVec at = {sign->pose.at.x, sign->pose.at.y - 12 * ease_out(sign->age) * canvas->unit};

  trace_rays(canvas, at, 4, 0, 0, 5 * canvas->unit);
  canvas_stroke(canvas, canvas->palette->good, sign->opacity, 2.6);
}

/* The outline swells and fades. */
static void paint_fade(Canvas *canvas, const Sign *sign, double swell, double haste)
{
  trace_shape(canvas, &sign->pose, swell * ease_out(sign->age) * canvas->unit);
  canvas_stroke(canvas, color_legible(canvas->palette, sign->mark->color),
                0.8 * pow(1 - sign->age, haste), 1.4);
}

static void paint_death(Canvas *canvas, const Sign *sign)
{
  double size = CLAMP(sign->radius * 0.8, 5 * canvas->unit, 16 * canvas->unit);

  paint_fade(canvas, sign, CLAMP(sign->radius, 6, 18), 2);
  if (!canvas->dots) {
    trace_rays(canvas, sign->pose.at, 4, TURN / 8, 0, size);
    canvas_stroke(canvas, canvas->palette->background, sign->opacity * 0.7, 5.5);
  }
  trace_rays(canvas, sign->pose.at, 4, TURN / 8, 0, size);
  canvas_stroke(canvas, canvas->palette->death, sign->opacity, 2.6);
}

static void paint_sign(Canvas *canvas, const Sign *sign, bool survived)
{
  switch (sign->mark->kind) {
  case MARK_HIT:
    paint_hit(canvas, sign, survived);
    break;
  case MARK_BLOCK:
    paint_block(canvas, sign);
    break;
  case MARK_HEAL:
    paint_heal(canvas, sign);
    break;
  case MARK_DEATH:
    paint_death(canvas, sign);
    break;
  default:
    if (!canvas->dots)
      paint_fade(canvas, sign, 4, 6);
    break;
  }
}

/* Returns how many copies it painted. */
static int paint_mark(Canvas *canvas, const Mark *mark, double age)
{
  double radius = carom_shape_radius(mark->shape) * mark->scale * canvas->zoom;

  if (canvas->crowded && radius < LEAST_MARKED)
    return 0;

  const Sprite *bearer = frame_find(canvas->frame, mark->id);
  CaromVec at = bearer ? sprite_at(canvas->frame, bearer, canvas->fraction) : mark->at;
  double angle = bearer ? sprite_angle(bearer, canvas->fraction) : mark->angle;
  Copies copy = copies_of(canvas, at, radius + FRILL_REACH * canvas->unit);

  while (copies_next(&copy)) {
    Sign sign = {.mark = mark,
                 .pose = {mark->shape, copy.at, mark->scale * canvas->zoom, angle},
                 .radius = radius,
                 .point = along(copy.at, mark->offset, canvas->zoom),
                 .age = age,
                 .opacity = MIN(2 * (1 - age), 1)};

    paint_sign(canvas, &sign, bearer != NULL);
  }
  return copy.count;
}

void paint_marks(Canvas *canvas)
{
  const CaromFrame *frame = canvas->frame;
  int painted = 0;

  /* The newest come first, in case there are too many. */
  for (unsigned i = frame->marks->len; i-- > 0 && painted < MOST_PAINTED;) {
    const Mark *mark = &g_array_index(frame->marks, Mark, i);
    double ticks = (double)(frame->info.tick - mark->tick) + canvas->fraction - mark->time;
    double age = ticks / (double)frame->mark_ticks;

    if (age < 0 || age >= 1)
      continue;
    if (mark->kind != MARK_TOUCH && canvas_shows(canvas, CAROM_SHOW_MARKS))
      painted += paint_mark(canvas, mark, age);
    else if (mark->kind == MARK_TOUCH && canvas_shows(canvas, CAROM_SHOW_CONTACTS) && age < 0.5)
      paint_contact(canvas, mark->at, mark->offset, 1 - age * 2);
  }
}
