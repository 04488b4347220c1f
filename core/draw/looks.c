/* The looks that plugins mark objects with. Each has a form of its own, not just a colour. */
#include "layers.h"

/* A value from 0 to 1 that goes round so many times a second, out of step between objects. */
static double cycle(const Painter *painter, const Figure *figure, double hertz, double offset)
{
  double turns = painter->seconds * hertz + (double)(figure->sprite->id % 97) * 0.37 + offset;

  return turns - floor(turns);
}

static double flicker(const Painter *painter, const Figure *figure, double offset)
{
  return 0.5 + 0.5 * sin(TURN * cycle(painter, figure, 7, offset));
}

/* The size of a look's parts: in step with the object, within reason. */
static double ornament_size(const Painter *painter, const Figure *figure)
{
  return CLAMP(figure->radius * 0.8, 6 * painter->unit, 15 * painter->unit);
}

/* A turning hexagon. */
static void paint_shield(Painter *painter, const Figure *figure)
{
  double radius = (figure->radius + (painter->dots ? 1.5 : 2)) / cos(TURN / 12);
  double start = cycle(painter, figure, 0.1, 0) * TURN;
  CaromVec corners[6];

  for (int i = 0; i < 6; i++)
    corners[i] = toward(figure->pose.at, start + i * TURN / 6, radius);
  trace_polygon(painter, corners, 6);
  painter_ink(painter, painter->palette->shield, 0.06);
  cairo_fill_preserve(painter->cr);
  painter_stroke(painter, painter->palette->shield, 0.9, 1.3);
}

static void paint_flame(Painter *painter, CaromVec root, double heading, double reach, double width)
{
  CaromColor colors[] = {painter->palette->flame, painter->palette->flame_core};

  for (int i = 0; i < 2; i++) {
    double shrink = i ? 0.55 : 1;
    CaromVec belly = toward(root, heading, reach * 0.25 * shrink);
    CaromVec corners[] = {root, toward(belly, heading + TURN / 4, width * shrink),
                          toward(root, heading, reach * shrink),
                          toward(belly, heading - TURN / 4, width * shrink)};

    trace_polygon(painter, corners, 4);
    painter_fill(painter, colors[i], 0.95);
  }
}

/* A jet from the tail. */
static void paint_thrust(Painter *painter, const Figure *figure)
{
  double size = ornament_size(painter, figure), tail = 0;
  const CaromPart *part;

  for (uint32_t i = 0; (part = carom_shape_part(figure->pose.shape, i)); i++)
    for (uint32_t k = 0; k < part->count; k++)
      tail = MIN(tail, part->points[k].x - part->radius);
  paint_flame(painter, pose_place(&figure->pose, (CaromVec){tail * 0.85, 0}),
              figure->pose.angle + G_PI, size * (1.3 + 0.5 * flicker(painter, figure, 0)),
              size * 0.36);
}

/* Three tongues of flame. */
static void paint_burning(Painter *painter, const Figure *figure)
{
  double size = ornament_size(painter, figure);
  CaromVec top = figure_top(figure);

  for (int i = -1; i <= 1; i++) {
    CaromVec root = {top.x + i * size * 0.6, top.y + size * (i ? 0.9 : 0.7)};
    double reach = size * ((i ? 1 : 1.35) + 0.4 * flicker(painter, figure, i * 0.31));

    paint_flame(painter, root, -TURN / 4 + i * 0.15, reach, size * 0.36);
  }
}

/* Rising bubbles. */
static void paint_poison(Painter *painter, const Figure *figure)
{
  double size = ornament_size(painter, figure);
  CaromVec top = figure_top(figure);

  for (int i = -1; i <= 1; i++) {
    double rise = cycle(painter, figure, 1, i * 0.36);

    trace_circle(painter, (CaromVec){top.x + i * size * 0.7, top.y + size * (0.8 - 1.5 * rise)},
                 size * (0.16 + 0.16 * rise));
    painter_stroke(painter, painter->palette->poison, 1 - 0.6 * rise * rise, 1.4);
  }
}

/* Where the nth badge hangs: in a row from the object's lower right. */
static CaromVec badge_place(const Painter *painter, const Figure *figure, int n)
{
  CaromVec first = toward(figure->pose.at, TURN / 12, figure->radius + 6 * painter->unit);

  return (CaromVec){first.x + n * 14 * painter->unit, first.y};
}

/* An hourglass. */
static void paint_slowed(Painter *painter, CaromVec at)
{
  double w = 3.5 * painter->unit, h = 5 * painter->unit;
  CaromVec glass[] = {
      {at.x - w, at.y - h}, {at.x + w, at.y - h}, {at.x - w, at.y + h}, {at.x + w, at.y + h}};

  trace_polygon(painter, glass, 4);
  painter_stroke(painter, painter->palette->frost, 1, 1.3);
  trace_polygon(painter, (CaromVec[]){at, glass[2], glass[3]}, 3);
  painter_fill(painter, painter->palette->frost, 1);
}

/* A ring around the look's initial. */
static void paint_badge(Painter *painter, CaromVec at, gunichar initial)
{
  char text[8] = {0};

  g_unichar_to_utf8(initial, text);
  trace_circle(painter, at, 6.5 * painter->unit);
  if (!painter->dots) {
    painter_ink(painter, painter->palette->background, 0.85);
    cairo_fill_preserve(painter->cr);
  }
  painter_stroke(painter, painter->palette->faint_ink, 1, 1);
  paint_label(painter, text, at, 8.5, painter->palette->ink, 1);
}

void paint_looks(Painter *painter, const Figure *figure)
{
  const Detail *detail = frame_detail(painter->frame, figure->sprite);
  int badges = 0;

  if (detail->looks & LOOK_THRUSTING)
    paint_thrust(painter, figure);
  if (detail->looks & LOOK_BURNING)
    paint_burning(painter, figure);
  if (detail->looks & LOOK_POISONED)
    paint_poison(painter, figure);
  if (detail->looks & LOOK_SHIELDED)
    paint_shield(painter, figure);
  if (detail->looks & LOOK_SLOWED)
    paint_slowed(painter, badge_place(painter, figure, badges++));
  for (int i = 0; i < CAROM_MAX_LOOKS && detail->badges[i]; i++)
    paint_badge(painter, badge_place(painter, figure, badges++), detail->badges[i]);
}
