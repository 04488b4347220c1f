/* What lately happened. A hit is a star, a blocked hit a barred ring, a death a cross. */
#include "layers.h"

/* In a crowd, nothing is marked on an object whose radius is fewer pixels than this. */
#define LEAST_MARKED 2.0

#define MOST_PAINTED 2000

/* One copy of a mark, placed in the picture. */
typedef struct {
  const Mark *mark;
  PlacedShape pose;
  double radius;
  CaromVec point; /* where it was struck */
  double age;     /* from 0 to 1 */
  double opacity;
} PlacedMark;

static double ease_out(double share)
{
  return 1 - pow(1 - MIN(share, 1), 3);
}

static void trace_rays(Painter *painter, CaromVec at, int count, double start, double inner,
                       double outer)
{
  for (int i = 0; i < count; i++) {
    double heading = start + i * TURN / count;

    trace_line(painter, toward(at, heading, inner), toward(at, heading, outer));
  }
}

static void paint_amount(Painter *painter, const PlacedMark *sign, const char *prefix,
                         CaromColor color)
{
  char number[CAROM_NUMBER_SIZE];

  if (painter->busy || !isfinite(sign->mark->amount) || sign->mark->amount == 0)
    return;

  g_autofree char *text = g_strconcat(prefix, caption_number(number, sign->mark->amount), NULL);
  CaromVec at = {sign->point.x + 14, sign->point.y - 12 - 14 * ease_out(sign->age)};

  paint_label(painter, text, at, 12, color, sign->opacity);
}

static void paint_hit(Painter *painter, const PlacedMark *sign, bool survived)
{
  double size = (6 + 6 * ease_out(sign->age * 3)) * painter->unit, fade = 1 - sign->age * 1.6;
  CaromVec star[16];

  if (sign->mark->amount == 0)
    size /= 2;
  else if (survived && !painter->dots && sign->age < 0.25) {
    trace_shape(painter, &sign->pose, 0);
    painter_fill(painter, painter->palette->hit, 0.7 * (1 - sign->age * 4));
  }
  if (painter->dots) {
    trace_rays(painter, sign->point, 8, 0, size * 0.5, size);
    painter_stroke(painter, painter->palette->hit, fade * 2, 1);
    return;
  }
  for (int i = 0; i < 16; i++)
    star[i] = toward(sign->point, i * TURN / 16, size * (i % 2 ? 0.33 : i % 4 ? 0.7 : 1));
  trace_polygon(painter, star, 16);
  painter_fill(painter, painter->palette->hit, fade * 2);
  if (survived)
    paint_amount(painter, sign, "\u2212", painter->palette->hit);
}

static void paint_block(Painter *painter, const PlacedMark *sign)
{
  CaromVec offset = sign->mark->offset;
  double facing = length(offset) > 0 ? atan2(offset.y, offset.x) : -TURN / 4;
  double size = painter->dots ? 2.5 : 5.5, rim = length(offset) > 0 ? 0 : sign->radius;
  CaromVec at =
      toward(sign->point, facing, rim + size + (5 + 6 * ease_out(sign->age)) * painter->unit);

  trace_shape(painter, &sign->pose, (2 + 3 * ease_out(sign->age)) * painter->unit);
  painter_stroke(painter, painter->palette->shield, 0.9 - sign->age * 2, 2.5);
  trace_circle(painter, at, size);
  trace_rays(painter, at, 2, -TURN / 8, 0, size);
  painter_stroke(painter, painter->palette->shield, sign->opacity, 1.8);
}

static void paint_heal(Painter *painter, const PlacedMark *sign)
{
  CaromVec at = {sign->pose.at.x, sign->pose.at.y - 12 * ease_out(sign->age) * painter->unit};

  trace_rays(painter, at, 4, 0, 0, 5 * painter->unit);
  painter_stroke(painter, painter->palette->good, sign->opacity, 2.6);
}

/* The outline swells and fades. */
static void paint_fade(Painter *painter, const PlacedMark *sign, double swell, double haste)
{
  trace_shape(painter, &sign->pose, swell * ease_out(sign->age) * painter->unit);
  painter_stroke(painter, color_legible(painter->palette, sign->mark->color),
                 0.8 * pow(1 - sign->age, haste), 1.4);
}

static void paint_death(Painter *painter, const PlacedMark *sign)
{
  double size = CLAMP(sign->radius * 0.8, 5 * painter->unit, 16 * painter->unit);

  paint_fade(painter, sign, CLAMP(sign->radius, 6, 18), 2);
  if (!painter->dots) {
    trace_rays(painter, sign->pose.at, 4, TURN / 8, 0, size);
    painter_stroke(painter, painter->palette->background, sign->opacity * 0.7, 5.5);
  }
  trace_rays(painter, sign->pose.at, 4, TURN / 8, 0, size);
  painter_stroke(painter, painter->palette->death, sign->opacity, 2.6);
}

static void paint_sign(Painter *painter, const PlacedMark *sign, bool survived)
{
  switch (sign->mark->kind) {
  case MARK_HIT:
    paint_hit(painter, sign, survived);
    break;
  case MARK_BLOCK:
    paint_block(painter, sign);
    break;
  case MARK_HEAL:
    paint_heal(painter, sign);
    break;
  case MARK_DEATH:
    paint_death(painter, sign);
    break;
  default:
    if (!painter->dots)
      paint_fade(painter, sign, 4, 6);
    break;
  }
}

/* Returns how many copies it painted. */
static int paint_mark(Painter *painter, const Mark *mark, double age)
{
  double radius = carom_shape_radius(mark->shape) * mark->scale * painter->zoom;

  if (painter->crowded && radius < LEAST_MARKED)
    return 0;

  const Sprite *bearer = frame_find(painter->frame, mark->id);
  CaromVec at = bearer ? sprite_at(painter->frame, bearer, painter->fraction) : mark->at;
  double angle = bearer ? sprite_angle(bearer, painter->fraction) : mark->angle;
  Copies copy = copies_of(painter, at, radius + FRILL_REACH * painter->unit);

  while (copies_next(&copy)) {
    PlacedMark sign = {.mark = mark,
                       .pose = {mark->shape, copy.at, mark->scale * painter->zoom, angle},
                       .radius = radius,
                       .point = along(copy.at, mark->offset, painter->zoom),
                       .age = age,
                       .opacity = MIN(2 * (1 - age), 1)};

    paint_sign(painter, &sign, bearer != NULL);
  }
  return copy.count;
}

void paint_marks(Painter *painter)
{
  const CaromFrame *frame = painter->frame;
  int painted = 0;

  /* The newest come first, in case there are too many. */
  for (unsigned i = frame->marks->len; i-- > 0 && painted < MOST_PAINTED;) {
    const Mark *mark = &g_array_index(frame->marks, Mark, i);
    double ticks = (double)(frame->info.tick - mark->tick) + painter->fraction - mark->time;
    double age = ticks / (double)frame->mark_ticks;

    if (age < 0 || age >= 1)
      continue;
    if (mark->kind != MARK_TOUCH && painter_shows(painter, CAROM_SHOW_MARKS))
      painted += paint_mark(painter, mark, age);
    else if (mark->kind == MARK_TOUCH && painter_shows(painter, CAROM_SHOW_CONTACTS) && age < 0.5)
      paint_contact(painter, mark->at, mark->offset, 1 - age * 2);
  }
}
