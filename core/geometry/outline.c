#include "geometry/outline.h"

/* Positive if the way from a through b to c turns from +x toward +y. */
static double turn(Vec a, Vec b, Vec c)
{
  return vec_cross(vec_sub(b, a), vec_sub(c, b));
}

static int side(Vec from, Vec to, Vec point)
{
  double cross = vec_cross(vec_sub(to, from), vec_sub(point, from));

  return (cross > 0) - (cross < 0);
}

static Vec corner(const Outline *outline, size_t index)
{
  return outline->items[index % outline->count];
}

static void drop_corner(Outline *outline, size_t index)
{
  outline->count--;
  memmove(outline->items + index, outline->items + index + 1,
          (outline->count - index) * sizeof(Vec));
}

static bool segments_meet(Vec a, Vec b, Vec c, Vec d)
{
  return box_overlaps(box_between(a, b), box_between(c, d)) && side(a, b, c) * side(a, b, d) <= 0 &&
         side(c, d, a) * side(c, d, b) <= 0;
}

static bool crosses_itself(const Outline *outline)
{
  for (size_t i = 0; i < outline->count; i++)
    for (size_t j = i + 2; j < outline->count - (i == 0); j++)
      if (segments_meet(corner(outline, i), corner(outline, i + 1), corner(outline, j),
                        corner(outline, j + 1)))
        return true;
  return false;
}

static void wind_positive(Outline *outline)
{
  double area = 0;

  for (size_t i = 2; i < outline->count; i++)
    area += turn(outline->items[0], outline->items[i - 1], outline->items[i]);
  for (size_t i = 0, j = outline->count - 1; area < 0 && i < j; i++, j--) {
    Vec swapped = outline->items[i];

    outline->items[i] = outline->items[j];
    outline->items[j] = swapped;
  }
}

OutlineFault outline_tidy(Outline *outline)
{
  for (size_t i = outline->count; i-- > 0;)
    if (outline->count > 1 && vec_equal(corner(outline, i), corner(outline, i + 1)))
      drop_corner(outline, i);
  if (outline->count < 3)
    return OUTLINE_TOO_FEW;

  for (size_t i = outline->count; i-- > 0;) {
    Vec before = corner(outline, i + outline->count - 1), at = corner(outline, i);
    Vec after = corner(outline, i + 1);

    if (turn(before, at, after) != 0)
      continue;
    if (outline->count == 3 || vec_dot(vec_sub(at, before), vec_sub(after, at)) < 0)
      return OUTLINE_CROSSES;
    drop_corner(outline, i);
  }
  if (crosses_itself(outline))
    return OUTLINE_CROSSES;
  wind_positive(outline);
  return OUTLINE_SOUND;
}

/* Whether the corners from `first` to `first + length` make a convex polygon that can be cut off,
 * given that they do without the last. Only the triangle that it adds needs looking at. */
static bool can_extend(const Outline *outline, size_t first, size_t length)
{
  Vec start = corner(outline, first), second = corner(outline, first + 1);
  Vec before = corner(outline, first + length - 1), last = corner(outline, first + length);

  if (turn(corner(outline, first + length - 2), before, last) <= 0 ||
      turn(before, last, start) <= 0 || turn(last, start, second) <= 0)
    return false;
  for (size_t i = length + 1; i < outline->count; i++) {
    Vec other = corner(outline, first + i);

    if (side(start, before, other) >= 0 && side(before, last, other) >= 0 &&
        side(last, start, other) >= 0)
      return false;
  }
  return true;
}

/* Clips ears, each grown for as long as it stays convex. */
void outline_cut(const Outline *outline, void (*take)(const Vec *corners, size_t count, void *data),
                 void *data)
{
  Outline rest = {0}, ear = {0};
  size_t first = 0, failures = 0;

  array_append(&rest, outline->items, outline->count);
  while (rest.count >= 3) {
    size_t length = 1;

    while (length + 1 < rest.count && can_extend(&rest, first, length + 1))
      length++;
    if (length == 1 && ++failures < rest.count) {
      first = (first + 1) % rest.count;
      continue;
    }

    /* Only rounding leaves a polygon with no ear, and then what is left is a sliver. */
    ear.count = 0;
    for (size_t i = 0; i <= length; i++)
      array_push(&ear, corner(&rest, first + i));
    take(ear.items, ear.count, data);
    for (size_t dropped = MAX(length - 1, 1); dropped > 0; dropped--) {
      size_t inner = (first + 1) % rest.count;

      drop_corner(&rest, inner);
      first -= inner < first;
    }
    first = (first + 1) % rest.count;
    failures = 0;
  }
  array_clear(&rest);
  array_clear(&ear);
}

double outline_clearance(const Outline *outline, Vec point)
{
  double clearance = INFINITY;
  bool inside = false;

  for (size_t i = 0; i < outline->count; i++) {
    Vec from = corner(outline, i), to = corner(outline, i + 1);

    clearance = lesser(clearance, vec_length(vec_from_segment(point, from, vec_sub(to, from))));
    if ((from.y > point.y) != (to.y > point.y) && (side(from, to, point) > 0) == (to.y > from.y))
      inside = !inside;
  }
  return inside || clearance == 0 ? clearance : -1;
}
