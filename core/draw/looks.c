/* The looks that plugins mark objects with. Each has a form of its own, not just a colour. */
#include "layers.h"

/* A value from 0 to 1 that goes round so many times a second, out of step between objects. */
static double cycle(const Canvas *canvas, const Figure *figure, double hertz, double offset)
{
  double turns = canvas->seconds * hertz + (double)(figure->sprite->id % 97) * 0.37 + offset;

  return turns - floor(turns);
}

static double flicker(const Canvas *canvas, const Figure *figure, double offset)
{
  return 0.5 + 0.5 * sin(TURN * cycle(canvas, figure, 7, offset));
}

/* The size of a look's parts: in step with the object, within reason. */
static double ornament_size(const Canvas *canvas, const Figure *figure)
{
  return CLAMP(figure->radius * 0.8, 6 * canvas->unit, 15 * canvas->unit);
}

/* A turning hexagon. */
static void paint_shield(Canvas *canvas, const Figure *figure)
{
  double radius = (figure->radius + (canvas->dots ? 1.5 : 2)) / cos(TURN / 12);
  double start = cycle(canvas, figure, 0.1, 0) * TURN;
  CaromVec corners[6];

  for (int i = 0; i < 6; i++)
    corners[i] = toward(figure->pose.at, start + i * TURN / 6, radius);
  trace_polygon(canvas, corners, 6);
  canvas_ink(canvas, canvas->palette->shield, 0.06);
  cairo_fill_preserve(canvas->cr);
  canvas_stroke(canvas, canvas->palette->shield, 0.9, 1.3);
}

static void paint_flame(Canvas *canvas, CaromVec root, double heading, double reach, double width)
{
  CaromColor colors[] = {canvas->palette->flame, canvas->palette->flame_core};

  for (int i = 0; i < 2; i++) {
    double shrink = i ? 0.55 : 1;
    CaromVec belly = toward(root, heading, reach * 0.25 * shrink);
    CaromVec corners[] = {root, toward(belly, heading + TURN / 4, width * shrink),
                          toward(root, heading, reach * shrink),
                          toward(belly, heading - TURN / 4, width * shrink)};

    trace_polygon(canvas, corners, 4);
    canvas_fill(canvas, colors[i], 0.95);
  }
}

/* A jet from the tail. */
static void paint_thrust(Canvas *canvas, const Figure *figure)
{
  double size = ornament_size(canvas, figure), tail = 0;
  const CaromPart *part;

  for (uint32_t i = 0; (part = carom_shape_part(figure->pose.shape, i)); i++)
    for (uint32_t k = 0; k < part->count; k++)
      tail = MIN(tail, part->points[k].x - part->radius);
  paint_flame(canvas, pose_place(&figure->pose, (CaromVec){tail * 0.85, 0}),
              figure->pose.angle + G_PI, size * (1.3 + 0.5 * flicker(canvas, figure, 0)),
              size * 0.36);
}

/* Three tongues of flame. */
static void paint_burning(Canvas *canvas, const Figure *figure)
{
  double size = ornament_size(canvas, figure);
  CaromVec top = figure_top(figure);

  for (int i = -1; i <= 1; i++) {
    CaromVec root = {top.x + i * size * 0.6, top.y + size * (i ? 0.9 : 0.7)};
    double reach = size * ((i ? 1 : 1.35) + 0.4 * flicker(canvas, figure, i * 0.31));

    paint_flame(canvas, root, -TURN / 4 + i * 0.15, reach, size * 0.36);
  }
}

/* Rising bubbles. */
static void paint_poison(Canvas *canvas, const Figure *figure)
{
  double size = ornament_size(canvas, figure);
  CaromVec top = figure_top(figure);

  for (int i = -1; i <= 1; i++) {
    double rise = cycle(canvas, figure, 1, i * 0.36);

    trace_circle(canvas, (CaromVec){top.x + i * size * 0.7, top.y + size * (0.8 - 1.5 * rise)},
                 size * (0.16 + 0.16 * rise));
    canvas_stroke(canvas, canvas->palette->poison, 1 - 0.6 * rise * rise, 1.4);
  }
}

/* Where the nth badge hangs: in a row from the object's lower right. */
static CaromVec badge_place(const Canvas *canvas, const Figure *figure, int n)
{
  CaromVec first = toward(figure->pose.at, TURN / 12, figure->radius + 6 * canvas->unit);

  return (CaromVec){first.x + n * 14 * canvas->unit, first.y};
}

/* An hourglass. */
static void paint_slowed(Canvas *canvas, CaromVec at)
{
  double w = 3.5 * canvas->unit, h = 5 * canvas->unit;
  CaromVec glass[] = {
      {at.x - w, at.y - h}, {at.x + w, at.y - h}, {at.x - w, at.y + h}, {at.x + w, at.y + h}};

  trace_polygon(canvas, glass, 4);
  canvas_stroke(canvas, canvas->palette->frost, 1, 1.3);
  trace_polygon(canvas, (CaromVec[]){at, glass[2], glass[3]}, 3);
  canvas_fill(canvas, canvas->palette->frost, 1);
}

/* A ring around the look's initial. */
static void paint_badge(Canvas *canvas, CaromVec at, gunichar initial)
{
  char text[8] = {0};

  g_unichar_to_utf8(initial, text);
  trace_circle(canvas, at, 6.5 * canvas->unit);
  if (!canvas->dots) {
    canvas_ink(canvas, canvas->palette->background, 0.85);
    cairo_fill_preserve(canvas->cr);
  }
  canvas_stroke(canvas, canvas->palette->faint_ink, 1, 1);
  paint_label(canvas, text, at, 8.5, canvas->palette->ink, 1);
}

void paint_looks(Canvas *canvas, const Figure *figure)
{
  const Detail *detail = frame_detail(canvas->frame, figure->sprite);
  int badges = 0;

  if (detail->looks & LOOK_THRUSTING)
    paint_thrust(canvas, figure);
  if (detail->looks & LOOK_BURNING)
    paint_burning(canvas, figure);
  if (detail->looks & LOOK_POISONED)
    paint_poison(canvas, figure);
  if (detail->looks & LOOK_SHIELDED)
    paint_shield(canvas, figure);
  if (detail->looks & LOOK_SLOWED)
    paint_slowed(canvas, badge_place(canvas, figure, badges++));
  for (int i = 0; i < CAROM_MAX_LOOKS && detail->badges[i]; i++)
    paint_badge(canvas, badge_place(canvas, figure, badges++), detail->badges[i]);
}
