/* Outlines, cut to the picture before Cairo sees them. */
#include "painter.h"

/* A circle of more pixels than this is traced here, so that only what is in view costs time. */
#define LARGE_RADIUS 1000.0

/* How far a chord may stray from its arc, in pixels. */
#define FLATNESS 0.05

/* One of the four sides of the picture, as the half-plane inside it. */
typedef struct {
  bool vertical;
  double at, inward;
} ClipSide;

static ClipSide side_of(const Painter *painter, int index)
{
  bool vertical = index < 2;
  double extent = vertical ? painter->size.x : painter->size.y;

  return index % 2 ? (ClipSide){vertical, extent + CANVAS_BLEED, -1}
                   : (ClipSide){vertical, -CANVAS_BLEED, 1};
}

static double depth_inside(ClipSide side, CaromVec point)
{
  return ((side.vertical ? point.x : point.y) - side.at) * side.inward;
}

/* Where a segment crosses a side, worked out from the nearer end, which rounds less. */
static CaromVec crossing(ClipSide side, CaromVec a, CaromVec b)
{
  double da = depth_inside(side, a), db = depth_inside(side, b);
  CaromVec point =
      fabs(da) < fabs(db) ? between(a, b, da / (da - db)) : between(b, a, db / (db - da));

  *(side.vertical ? &point.x : &point.y) = side.at;
  return point;
}

void trace_line(const Painter *painter, CaromVec from, CaromVec to)
{
  for (int i = 0; i < 4; i++) {
    ClipSide side = side_of(painter, i);
    bool from_in = depth_inside(side, from) >= 0, to_in = depth_inside(side, to) >= 0;

    if (!from_in && !to_in)
      return;
    if (from_in != to_in)
      *(from_in ? &to : &from) = crossing(side, from, to);
  }
  cairo_move_to(painter->cr, from.x, from.y);
  cairo_line_to(painter->cr, to.x, to.y);
}

void trace_world_line(const Painter *painter, CaromVec from, CaromVec to)
{
  CaromVec half = along((CaromVec){0, 0}, minus(to, from), painter->zoom / 2);
  double reach = MAX(fabs(half.x), fabs(half.y)) + 2;

  for (Copies copy = copies_of(painter, between(from, to, 0.5), reach); copies_next(&copy);)
    trace_line(painter, minus(copy.at, half), plus(copy.at, half));
}

static void add_corner(Painter *painter, CaromVec corner)
{
  g_array_append_val(painter->outline, corner);
}

/* One pass of Sutherland and Hodgman's clipping. */
static void cut_outline(Painter *painter, ClipSide side)
{
  GArray *whole = painter->outline;

  painter->outline = g_array_set_size(painter->spare, 0);
  painter->spare = whole;
  for (unsigned i = 0; i < whole->len; i++) {
    CaromVec a = g_array_index(whole, CaromVec, i);
    CaromVec b = g_array_index(whole, CaromVec, (i + 1) % whole->len);
    bool a_in = depth_inside(side, a) >= 0;

    if (a_in)
      add_corner(painter, a);
    if (a_in != (depth_inside(side, b) >= 0))
      add_corner(painter, crossing(side, a, b));
  }
}

static bool outline_overflows(const Painter *painter)
{
  for (unsigned i = 0; i < painter->outline->len; i++)
    if (!painter_sees(painter, g_array_index(painter->outline, CaromVec, i), CANVAS_BLEED))
      return true;
  return false;
}

static void cut_to_picture(Painter *painter)
{
  if (outline_overflows(painter))
    for (int i = 0; i < 4; i++)
      cut_outline(painter, side_of(painter, i));
}

static void close_outline(Painter *painter)
{
  cut_to_picture(painter);
  cairo_new_sub_path(painter->cr);
  for (unsigned i = 0; i < painter->outline->len; i++) {
    CaromVec corner = g_array_index(painter->outline, CaromVec, i);

    cairo_line_to(painter->cr, corner.x, corner.y);
  }
  cairo_close_path(painter->cr);
  g_array_set_size(painter->outline, 0);
}

/* Adds an arc but for its first point. A stretch that is out of view is as good as its chord. */
static void continue_arc(Painter *painter, CaromVec centre, double radius, double start,
                         double span)
{
  bool flat = radius * span * span / 8 < FLATNESS || span < 1e-13;

  if (flat || !painter_sees(painter, toward(centre, start + span / 2, radius),
                            radius * span / 2 + CANVAS_BLEED)) {
    add_corner(painter, toward(centre, start + span, radius));
    return;
  }
  continue_arc(painter, centre, radius, start, span / 2);
  continue_arc(painter, centre, radius, start + span / 2, span / 2);
}

static void add_arc(Painter *painter, CaromVec centre, double radius, double start, double span)
{
  add_corner(painter, toward(centre, start, radius));
  continue_arc(painter, centre, radius, start, span);
}

void trace_circle(Painter *painter, CaromVec centre, double radius)
{
  if (!painter_sees(painter, centre, radius + CANVAS_BLEED))
    return;
  if (radius > LARGE_RADIUS) {
    add_arc(painter, centre, radius, 0, TURN);
    close_outline(painter);
    return;
  }
  cairo_new_sub_path(painter->cr);
  cairo_arc(painter->cr, centre.x, centre.y, radius, 0, TURN);
  cairo_close_path(painter->cr);
}

void trace_polygon(Painter *painter, const CaromVec *corners, size_t count)
{
  g_array_append_vals(painter->outline, corners, count);
  close_outline(painter);
}

void trace_rectangle(Painter *painter, CaromVec low, CaromVec high)
{
  trace_polygon(painter, (CaromVec[]){low, {high.x, low.y}, high, {low.x, high.y}}, 4);
}

static bool runs_clockwise(const CaromPart *part)
{
  double area = 0;

  for (uint32_t i = 2; i < part->count; i++)
    area +=
        cross(minus(part->points[i - 1], part->points[0]), minus(part->points[i], part->points[0]));
  return area >= 0;
}

/* Goes round a corner of a clockwise outline at a distance: by an arc outside a convex one, and to
 * where the two sides meet inside a concave one. */
static void round_corner(Painter *painter, const PlacedShape *pose, const CaromVec three[3],
                         double distance)
{
  CaromVec in = minus(three[1], three[0]), out = minus(three[2], three[1]);
  CaromVec corner = pose_place(pose, three[1]);
  double normal = atan2(in.y, in.x) + pose->angle - TURN / 4;
  double turn = atan2(cross(in, out), in.x * out.x + in.y * out.y);

  if (turn >= 0 || turn <= -G_PI)
    add_arc(painter, corner, distance, normal, fabs(turn));
  else
    add_corner(painter, toward(corner, normal + turn / 2, distance / MAX(cos(turn / 2), 0.5)));
}

/* Every part runs the same way round, so that one fill covers their union. */
static void trace_part(Painter *painter, const PlacedShape *pose, const CaromPart *part,
                       double grown_by)
{
  double distance = part->radius * pose->scale + grown_by;
  uint32_t count = part->count, step = runs_clockwise(part) ? 1 : count - 1;

  if (count == 1 || (count == 2 && length(minus(part->points[0], part->points[1])) == 0)) {
    trace_circle(painter, pose_place(pose, part->points[0]), distance);
    return;
  }
  for (uint32_t i = 0, at = 0; i < count; i++, at = (at + step) % count) {
    CaromVec three[] = {part->points[(at + count - step) % count], part->points[at],
                        part->points[(at + step) % count]};

    if (distance > 0)
      round_corner(painter, pose, three, distance);
    else
      add_corner(painter, pose_place(pose, three[1]));
  }
  close_outline(painter);
}

const GArray *painter_cut_part(Painter *painter, const PlacedShape *pose, const CaromPart *part)
{
  bool clockwise = runs_clockwise(part);

  g_array_set_size(painter->outline, part->count);
  for (uint32_t i = 0; i < part->count; i++)
    g_array_index(painter->outline, CaromVec, i) =
        pose_place(pose, part->points[clockwise ? i : part->count - 1 - i]);
  cut_to_picture(painter);
  return painter->outline;
}

void trace_shape(Painter *painter, const PlacedShape *pose, double grown_by)
{
  const CaromPart *part;

  for (uint32_t i = 0; (part = carom_shape_part(pose->shape, i)); i++)
    trace_part(painter, pose, part, grown_by);
}
