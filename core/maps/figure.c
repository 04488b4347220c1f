#include "maps/figure.h"

#include "geometry/outline.h"
#include "geometry/trig.h"

/* The corners of a whole ellipse, which is then within 0.5% of its radius of the true one. */
enum { ROUND_CORNERS = 32 };

static Affine transform_of(const Figure *figure, const Affine *outer)
{
  Vec turn = trig_direction(figure->angle);

  return (Affine){affine_way(outer, turn), affine_way(outer, (Vec){-turn.y, turn.x}),
                  affine_point(outer, figure->at)};
}

/* How much it enlarges a circle, or 0 if it would not leave one round. */
static double even_scale(const Affine *transform)
{
  Vec x = transform->x, y = transform->y;
  bool even = (x.x == y.y && x.y == -y.x) || (x.x == -y.y && x.y == y.x);

  return even ? vec_length(x) : 0;
}

/* The outline of a box whose corners are quarters of an ellipse with these radii. */
static void trace_rounded(Vec half, Vec radii, Outline *outline)
{
  static const Vec signs[] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
  int steps = vec_is_zero(radii) ? 0 : ROUND_CORNERS / 4;

  for (int quarter = 0; quarter < 4; quarter++) {
    Vec centre = {signs[quarter].x * (half.x - radii.x), signs[quarter].y * (half.y - radii.y)};

    for (int step = 0; step <= steps; step++) {
      Vec way = trig_direction(90.0 * (quarter - 2) + 360.0 * step / ROUND_CORNERS);

      array_push(outline, (Vec){centre.x + way.x * radii.x, centre.y + way.y * radii.y});
    }
  }
}

static void add_edges(CaromShape *shape, const Outline *chain)
{
  size_t before = shape->parts.count;

  for (size_t i = 1; i < chain->count; i++)
    if (!vec_equal(chain->items[i - 1], chain->items[i]))
      shape_add_segment(shape, chain->items[i - 1], chain->items[i], 0);
  if (shape->parts.count == before)
    shape_add_circle(shape, chain->items[0], 0);
}

static Vec corner_of(const Outline *outline, size_t index)
{
  return outline->items[index % outline->count];
}

/* Whether the edges from two corners pass through each other, and if so where. */
static bool edges_cross(const Outline *outline, size_t first, size_t second, Vec *point)
{
  Vec a = corner_of(outline, first), along_a = vec_sub(corner_of(outline, first + 1), a);
  Vec b = corner_of(outline, second), along_b = vec_sub(corner_of(outline, second + 1), b);
  double across = vec_cross(along_a, along_b);

  if (across == 0)
    return false;

  double s = vec_cross(vec_sub(b, a), along_b) / across,
         t = vec_cross(vec_sub(b, a), along_a) / across;

  *point = vec_along(a, along_a, s);
  return s > 0 && s < 1 && t > 0 && t < 1;
}

/* Cuts an outline in two where it first crosses itself, if it does. Both loops have fewer corners.
 */
static bool split_loops(const Outline *outline, Outline loops[2])
{
  Vec point;

  for (size_t i = 0; i < outline->count; i++) {
    for (size_t j = i + 2; j < outline->count - (i == 0); j++) {
      if (!edges_cross(outline, i, j, &point))
        continue;
      array_push(&loops[0], point);
      array_append(&loops[0], outline->items + i + 1, j - i);
      array_append(&loops[1], outline->items, i + 1);
      array_push(&loops[1], point);
      array_append(&loops[1], outline->items + j + 1, outline->count - j - 1);
      return true;
    }
  }
  return false;
}

/* An editor lets an outline cross itself, and fills each loop. Returns false if some loop touches
 * itself, and so could only be added as edges. */
static bool add_filled(CaromShape *shape, Outline *outline)
{
  OutlineFault fault = shape_add_polygon(shape, (Vec){0, 0}, outline->items, outline->count);
  Outline loops[2] = {{0}};
  Vec first = outline->items[0];

  if (fault == OUTLINE_SOUND)
    return true;
  if (!split_loops(outline, loops)) {
    array_push(outline, first);
    add_edges(shape, outline);
    return fault == OUTLINE_TOO_FEW;
  }

  bool filled = true;

  for (size_t i = 0; i < G_N_ELEMENTS(loops); i++) {
    filled = add_filled(shape, &loops[i]) && filled;
    array_clear(&loops[i]);
  }
  return filled;
}

static bool add_figure(CaromShape *shape, const Figure *figure, const Affine *outer, Report *report)
{
  Affine transform = transform_of(figure, outer);
  Vec half = vec_scale(figure->size, 0.5);
  double least = lesser(half.x, half.y), scale = even_scale(&transform);
  Vec radii = figure->kind == FIGURE_ELLIPSE   ? half
              : figure->kind == FIGURE_CAPSULE ? (Vec){least, least}
                                               : (Vec){0, 0};
  bool is_segment =
      figure->count == 0 && (least == 0 || (radii.x == least && radii.y == least && scale > 0));
  Outline outline = {0};
  bool fits = true;

  if (figure->count > 0) {
    array_append(&outline, figure->points, figure->count);
  } else if (is_segment) {
    array_push(&outline, (Vec){least - half.x, least - half.y});
    array_push(&outline, (Vec){half.x - least, half.y - least});
  } else {
    trace_rounded(half, radii, &outline);
  }
  for (size_t i = 0; i < outline.count; i++) {
    outline.items[i] = affine_point(&transform, outline.items[i]);
    fits = fits && vec_length(outline.items[i]) + least * scale <= MAX_MAGNITUDE;
  }
  if (!fits)
    report_error(report, figure->spot, "this shape is past the limit of 1e12 on sizes");
  else if (is_segment)
    shape_add_segment(shape, outline.items[0], outline.items[1], least * scale);
  else if (figure->kind == FIGURE_POLYLINE)
    add_edges(shape, &outline);
  else if (!add_filled(shape, &outline) && figure->kind == FIGURE_POLYGON)
    report_warning(report, figure->spot,
                   "this polygon touches itself, so it is made of edges and is hollow; move its "
                   "corners apart to fill it");
  array_clear(&outline);
  return fits;
}

uint32_t figure_corners(const Figure *figure)
{
  return figure->count > 0 ? figure->count : figure->kind == FIGURE_BOX ? 4 : ROUND_CORNERS + 4;
}

CaromShape *drawing_shape(const Drawing *drawing, Report *report)
{
  CaromShape *shape = shape_new();

  for (uint32_t i = 0; i < drawing->count; i++) {
    const Figure *figure = &drawing->figures[i];

    if (figure->kind == FIGURE_POLYGON && figure->count > MAX_CORNERS)
      report_error(
          report, figure->spot,
          "this polygon has %u corners, past the limit of %d; split it, or draw a polyline",
          figure->count, MAX_CORNERS);
    else if (add_figure(shape, figure, &drawing->transform, report))
      continue;
    carom_shape_unref(shape);
    return NULL;
  }
  return shape;
}
