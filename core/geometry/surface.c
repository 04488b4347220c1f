/* A hull with no radius is taken as its edges' lines, which leaves no rounding to its corners. Its
 * normals point from the first shape toward the second, and a surface's the other way. */
#include "geometry/surface.h"

/* How a point stands to an edge's line, and moves. */
typedef struct {
  Vec normal;
  double height;
} Face;

static Face face_of(const Hull *hull, uint32_t edge, Vec point)
{
  Vec way = hull_edge(hull, edge);
  double length = vec_length(way);
  Vec normal = {way.y / length, -way.x / length};

  /* Rounding can leave an edge with no length, and so no line. */
  if (length == 0)
    return (Face){{1, 0}, -INFINITY};
  return (Face){normal, vec_dot(vec_sub(point, hull->corners[edge]), normal)};
}

static bool is_sharp(const Hull *hull)
{
  return hull->count > 2 && hull->radius <= 2 * CAROM_GRAZE;
}

static Vec reversed(Vec v)
{
  return (Vec){0 - v.x, 0 - v.y};
}

/* ---- Touching -------------------------------------------------------------------------------- */

/* Given the two faces that a point is highest over, the higher first. */
static void add_faces(Face first, Face second, double margin, Surfaces *found)
{
  if (first.height > margin)
    return;

  /* Two edges that are all but in line make no corner. */
  bool corner = first.height >= -margin && second.height >= -margin &&
                fabs(vec_cross(first.normal, second.normal)) > 1e-9;

  array_push(found,
             (CaromSurface){{reversed(first.normal), reversed((corner ? second : first).normal)},
                            -first.height});
}

typedef struct {
  Visitor visitor;
  double margin;
  Surfaces *found;
  const Turning *turning;
} SurfaceVisitor;

static void visit_surface(Visitor *visitor, const Hull *hull, Vec offset)
{
  SurfaceVisitor *self = (SurfaceVisitor *)visitor;

  if (!is_sharp(hull)) {
    Nearest nearest = hull_nearest(hull, offset);
    Vec normal = reversed(nearest.normal);

    if (nearest.gap <= self->margin)
      array_push(
          self->found,
          (CaromSurface){{normal, normal}, -nearest.gap, nearest.at_corner ? hull->radius : 0});
    return;
  }

  Face first = {.height = -INFINITY}, second = first;

  for (uint32_t i = 0; i < hull->count; i++) {
    Face face = face_of(hull, i, offset);

    if (face.height > first.height) {
      second = first;
      first = face;
    } else if (face.height > second.height) {
      second = face;
    }
  }
  add_faces(first, second, self->margin, self->found);
}

static void add_box_faces(Box hull, Vec point, double margin, Surfaces *found)
{
  Vec below = vec_sub(hull.low, point), above = vec_sub(point, hull.high);
  Face across = below.x > above.x ? (Face){{-1, 0}, below.x} : (Face){{1, 0}, above.x};
  Face down = below.y > above.y ? (Face){{0, -1}, below.y} : (Face){{0, 1}, above.y};

  if (across.height > down.height)
    add_faces(across, down, margin, found);
  else
    add_faces(down, across, margin, found);
}

static bool has_face(const Surfaces *found, size_t first, const CaromSurface *corner)
{
  for (const CaromSurface *face = found->items + first; face < found->items + found->count; face++)
    for (int i = 0; i < 2 && !surface_is_corner(face) && face->curve == 0; i++)
      if (vec_length(vec_sub(face->normals[0], corner->normals[i])) < 1e-9)
        return true;
  return false;
}

/* A corner that lies on a face stops nothing more than the face does, and its other side may be a
 * cut through a concave outline, which must not show. */
static void drop_corners_on_faces(Surfaces *found, size_t first)
{
  for (size_t i = found->count; i-- > first;)
    if (surface_is_corner(&found->items[i]) && has_face(found, first, &found->items[i]))
      found->items[i] = found->items[--found->count];
}

void surfaces_find(const Approach *approach, double margin, Surfaces *found)
{
  Box hull;

  margin += CAROM_GRAZE;
  if (approach_of_boxes(approach, &hull)) {
    add_box_faces(hull, approach->offset, margin, found);
    return;
  }

  SurfaceVisitor self = {
      {approach, {0, 0}, margin + 16 * CAROM_GRAZE, visit_surface, true}, margin, found};
  size_t first = found->count;

  pieces_visit(&self.visitor);
  drop_corners_on_faces(found, first);
}

static void visit_turning_surface(Visitor *visitor, const Hull *hull, Vec offset)
{
  SurfaceVisitor *self = (SurfaceVisitor *)visitor;
  const Turning *turning = self->turning;
  size_t count = self->found->count;

  visit_surface(visitor, hull, offset);
  if (self->found->count == count)
    return;

  CaromSurface *surface = &self->found->items[count];
  Vec point = approach_point(visitor->approach, visitor->a, visitor->b, offset,
                             reversed(surface->normals[0]));

  surface->turn = vec_sub(turner_speed_at(&turning->b, turning->from, vec_sub(point, offset)),
                          turner_speed_at(&turning->a, turning->from, point));
}

void surfaces_find_turning(const Turning *turning, Surfaces *found)
{
  Approach approach = turning_approach(turning);
  SurfaceVisitor self = {{&approach, {0, 0}, 17 * CAROM_GRAZE, visit_turning_surface, true},
                         CAROM_GRAZE,
                         found,
                         turning};

  pieces_visit(&self.visitor);
}

Vec surface_normal(const CaromSurface *surface, Vec motion)
{
  const Vec *normals = surface->normals;
  double lead = vec_dot(vec_sub(normals[0], normals[1]), motion);
  Vec sum = vec_add(normals[0], normals[1]);

  if (!surface_is_corner(surface) || fabs(lead) > 1e-12 * vec_length(motion))
    return normals[lead < 0];
  return vec_scale(sum, 1 / vec_length(sum));
}

bool surface_opposes(const CaromSurface *surface, Vec motion)
{
  double parting =
      greater(vec_dot(surface->normals[0], motion), vec_dot(surface->normals[1], motion));

  /* A straight line cuts a circle to a depth that goes with the square of its slant. */
  if (surface->curve > 0 && surface->depth <= CAROM_GRAZE)
    return parting < 0 && parting * parting * surface->curve / 2 >
                              (CAROM_GRAZE - surface->depth) * vec_dot(motion, motion);
  return parting < -CAROM_GRAZE;
}

/* ---- Running into ---------------------------------------------------------------------------- */

/* When an endless line enters some half-planes, and when it is deeper than a graze in them all. */
typedef struct {
  double highest, entry, deep_from, deep_until;
} Clip;

static const Clip UNCLIPPED = {-INFINITY, 0, 0, INFINITY};

static void clip(Clip *line, double height, double closing)
{
  line->highest = greater(line->highest, height);
  if (closing > 0) {
    line->entry = greater(line->entry, height / closing);
    line->deep_from = greater(line->deep_from, (height + CAROM_GRAZE) / closing);
  } else if (height >= -CAROM_GRAZE) {
    line->deep_until = 0;
  } else if (closing < 0) {
    line->deep_until = lesser(line->deep_until, (height + CAROM_GRAZE) / closing);
  }
}

static double impact_of_clip(const Clip *line)
{
  return line->highest > CAROM_GRAZE && line->deep_from < line->deep_until && line->entry <= 1
             ? line->entry
             : NEVER;
}

static double impact_on_sharp(const Hull *hull, Vec point, Vec travel)
{
  Clip line = UNCLIPPED;

  for (uint32_t i = 0; i < hull->count; i++) {
    Face face = face_of(hull, i, point);

    clip(&line, face.height, -vec_dot(face.normal, travel));
  }
  return impact_of_clip(&line);
}

static double impact_on_round(const Hull *hull, Vec point, Vec travel, double size)
{
  double time = hull_entry(hull, point, travel, 0);

  if (time == NEVER || hull_nearest(hull, point).gap <= CAROM_GRAZE)
    return NEVER;

  Vec right_through = vec_scale(travel, size / vec_length(travel));

  return hull_entry(hull, vec_along(point, travel, time), right_through, -CAROM_GRAZE) == NEVER
             ? NEVER
             : time;
}

typedef struct {
  Visitor visitor;
  double time;
} ImpactVisitor;

static void visit_impact(Visitor *visitor, const Hull *hull, Vec offset)
{
  ImpactVisitor *self = (ImpactVisitor *)visitor;
  double size = 2 * (pose_outer(&visitor->approach->a) + pose_outer(&visitor->approach->b));

  self->time =
      lesser(self->time, is_sharp(hull) ? impact_on_sharp(hull, offset, visitor->travel)
                                        : impact_on_round(hull, offset, visitor->travel, size));
}

static double impact_on_box(Box hull, Vec point, Vec travel)
{
  Clip line = UNCLIPPED;

  if (!box_overlaps(box_grow(hull, CAROM_GRAZE), box_between(point, vec_add(point, travel))))
    return NEVER;
  clip(&line, hull.low.x - point.x, travel.x);
  clip(&line, point.x - hull.high.x, -travel.x);
  clip(&line, hull.low.y - point.y, travel.y);
  clip(&line, point.y - hull.high.y, -travel.y);
  return impact_of_clip(&line);
}

double surfaces_impact(const Approach *approach)
{
  Box hull;

  if (vec_is_zero(approach->travel))
    return NEVER;
  if (approach_of_boxes(approach, &hull))
    return impact_on_box(hull, approach->offset, approach->travel);

  ImpactVisitor self = {{approach, approach->travel, 16 * CAROM_GRAZE, visit_impact, true}, NEVER};

  pieces_visit(&self.visitor);
  return self.time;
}
