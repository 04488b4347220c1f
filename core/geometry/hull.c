#include "geometry/hull.h"

/* A piece's posed corners, being walked once round from the topmost. */
typedef struct {
  Vec corners[2 * MAX_CORNERS + 2];
  const Vec *at, *end;
} Walk;

static bool is_above(Vec a, Vec b)
{
  return G_LIKELY(a.y != b.y) ? a.y < b.y : a.x < b.x;
}

static void walk_begin(Walk *walk, const Pose *pose, const Piece *piece, double sign)
{
  const Vec *unposed = pose->shape->corners.items + piece->first,
            turn = vec_scale(pose->turn, sign);
  uint32_t count = pose->scale == 0 ? 1 : piece->count, top = 0;
  Vec *corners = walk->corners;

  corners[0] = corners[count] = vec_turn(unposed[0], turn);
  for (uint32_t i = 1; i < count; i++)
    corners[i] = corners[count + i] = vec_turn(unposed[i], turn);
  for (uint32_t i = 1; i < count; i++)
    top += (i - top) * is_above(corners[i], corners[top]);
  walk->at = corners + top;
  walk->end = walk->at + (count > 1 ? count : 0);
}

/* Positive if a's next edge comes first by direction, negative if b's does, 0 if they are alike.
 * The half turns are compared apart, since a cross product cannot tell opposite from alike. */
static double precedence(const Walk *a, const Walk *b)
{
  if (a->at == a->end || b->at == b->end)
    return a->at == a->end ? -1 : 1;

  bool a_descends = is_above(a->at[0], a->at[1]), b_descends = is_above(b->at[0], b->at[1]);

  if (a_descends != b_descends)
    return a_descends ? 1 : -1;
  return vec_cross(vec_sub(a->at[1], a->at[0]), vec_sub(b->at[1], b->at[0]));
}

void hull_make(Hull *hull, const Pose *a, const Piece *piece_a, const Pose *b, const Piece *piece_b)
{
  Walk first, second;
  uint32_t count = 0;

  walk_begin(&first, a, piece_a, 1);
  walk_begin(&second, b, piece_b, -1);
  hull->corners[0] = vec_add(*first.at, *second.at);
  while (first.at < first.end || second.at < second.end) {
    double order = precedence(&first, &second);

    first.at += order >= 0;
    second.at += order <= 0;
    hull->corners[++count] = vec_add(*first.at, *second.at);
  }
  hull->count = MAX(count, 1);
  hull->corners[hull->count] = hull->corners[0];
  hull->radius = piece_a->radius * a->scale + piece_b->radius * b->scale;
}

void hull_make_thick(Hull *hull, const Pose *a, const Piece *piece_a, const Pose *b,
                     const Piece *piece_b)
{
  const double half = 3 * CAROM_GRAZE;

  if (piece_a->radius * a->scale > half || (piece_a->count > 2 && a->scale > 0)) {
    hull_make(hull, a, piece_a, b, piece_b);
    return;
  }

  Vec start = pose_corner(a, piece_a, 0), end = pose_corner(a, piece_a, piece_a->count - 1);
  double length = vec_length(vec_sub(end, start));
  Vec along = length > half ? vec_scale(vec_sub(end, start), half / length) : (Vec){half, 0};
  Vec diagonals[] = {vec_turn(along, (Vec){1, -1}), vec_turn(along, (Vec){1, 1})};

  if (length <= half)
    end = start;

  Vec corners[] = {vec_add(end, diagonals[0]), vec_add(end, diagonals[1]),
                   vec_sub(start, diagonals[0]), vec_sub(start, diagonals[1])};
  CaromShape thick = {.corners = {corners, 4}};

  hull_make(hull, &(Pose){&thick, {1, 0}, 1}, &(Piece){.count = 4}, b, piece_b);
}

/* How far a point is outside an edge's line, times the edge's length. */
static double height_over(const Hull *hull, uint32_t edge, Vec point)
{
  return vec_cross(vec_sub(point, hull->corners[edge]), hull_edge(hull, edge));
}

/* Whether the polygon, before its rounding, has a point strictly inside. The box settles it for a
 * polygon so thin that rounding could put a point far along its line inside every edge. */
static bool encloses(const Hull *hull, Vec point)
{
  Box box = {hull->corners[0], hull->corners[0]};

  for (uint32_t i = 0; i < hull->count; i++) {
    if (height_over(hull, i, point) > 0)
      return false;
    box = box_join(box, (Box){hull->corners[i], hull->corners[i]});
  }
  return hull->count > 2 && box_overlaps(box, (Box){point, point});
}

bool hull_holds(const Hull *hull, Vec point, double within)
{
  double reach = hull->radius + within, square = reach * reach;

  if (encloses(hull, point))
    return true;
  for (uint32_t i = 0; i < hull->count; i++) {
    Vec edge = hull_edge(hull, i), from = vec_sub(point, hull->corners[i]);
    double along = vec_dot(from, edge), whole = vec_dot(edge, edge), height = vec_cross(from, edge);

    /* No division or root, so that shapes that touch exactly are found to. */
    if (vec_dot(from, from) <= square ||
        (along > 0 && along < whole && height * height <= square * whole))
      return true;
  }
  return false;
}

static bool may_reach_corner(Vec point, Vec travel, Vec corner, double reach)
{
  double aside = vec_cross(vec_sub(point, corner), travel);

  return aside * aside <= reach * reach * vec_dot(travel, travel);
}

double hull_entry(const Hull *hull, Vec point, Vec travel, double within)
{
  double reach = hull->radius + within, first = NEVER;

  for (uint32_t i = 0; i < hull->count; i++) {
    Vec edge = hull_edge(hull, i);
    double closing = vec_cross(edge, travel);

    if (hull->count <= 2 || (reach > 0 && may_reach_corner(point, travel, hull->corners[i], reach)))
      first = lesser(first, circle_entry(vec_sub(point, hull->corners[i]), travel, reach));
    if (closing <= 0)
      continue;

    double length = reach > 0 ? vec_length(edge) : 1;
    double height = height_over(hull, i, point) - reach * length;
    Vec start = vec_sub(point, vec_scale((Vec){edge.y / length, -edge.x / length}, reach));

    /* Two edges judge their shared corner by the same sum, so no ray slips between them. */
    if (height >= 0 && height <= closing &&
        vec_cross(travel, vec_sub(hull->corners[i], start)) >= 0 &&
        vec_cross(travel, vec_sub(hull->corners[i + 1], start)) <= 0)
      first = lesser(first, height / closing);
  }
  return first;
}

Nearest hull_nearest(const Hull *hull, Vec point)
{
  double sign = encloses(hull, point) ? -1 : 1, least = INFINITY;
  Vec normal = {1, 0};
  bool at_corner = false;

  for (uint32_t i = 0; i < hull->count; i++) {
    Vec edge = hull_edge(hull, i), away = vec_from_segment(point, hull->corners[i], edge);
    double along = segment_nearest(point, hull->corners[i], edge), distance = vec_length(away);

    if (distance >= least)
      continue;
    least = distance;
    at_corner = vec_is_zero(edge) || (sign > 0 && distance > 0 && (along == 0 || along == 1));
    if (!at_corner) {
      /* The edge's own normal is exact, where a very short `away` is mostly rounding. */
      double facing = hull->count == 2 && height_over(hull, i, point) < 0 ? -1 : 1;

      away = (Vec){facing * edge.y, -facing * edge.x};
      distance = vec_length(edge);
    }
    if (distance > 0)
      normal = (Vec){away.x / distance, away.y / distance};
  }
  return (Nearest){sign * least - hull->radius, normal, at_corner};
}
