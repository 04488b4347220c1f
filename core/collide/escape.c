/* Each pair of pieces forbids the moves that lie in one rounded polygon. The answer is the nearest
 * point that is in none, which is either the nearest of some edge or arc, or where two cross.
 *
 * Such points are tried nearest first, and a polygon's are added only once it has ruled one out. So
 * the cost follows how deep the shape is buried, and not how many others there are. */
#include "collide/escape.h"

#include "base/heap.h"
#include "base/sort.h"
#include "space/index.h"

/* A segment, or with a radius the whole circle about `from`. */
typedef struct {
  Vec from, way;
  double radius;
} Curve;

typedef struct {
  size_t first, count; /* its corners, with the first again after the last */
  double radius;
  Box box;
  bool is_added;
} Region;

typedef struct {
  Visitor visitor;
  ARRAY(Region) regions;
  ARRAY(Vec) corners, points;
  Index *index; /* of the regions */
  Refs near;
  Heap queue; /* of points, by distance */
} Escape;

/* A move of the first shape is the opposite change of the offset. */
static void add_region(Visitor *visitor, const Hull *hull, Vec offset)
{
  Escape *self = (Escape *)visitor;
  Vec first = vec_sub(offset, hull->corners[0]);
  Region region = {self->corners.count, hull->count, hull->radius, {first, first}};

  for (uint32_t i = 0; i <= hull->count; i++) {
    Vec corner = vec_sub(offset, hull->corners[i]);

    array_push(&self->corners, corner);
    region.box = box_join(region.box, (Box){corner, corner});
  }
  region.box = box_grow(region.box, region.radius + CAROM_GRAZE);
  array_push(&self->regions, region);
}

static bool forbids(const Escape *self, const Region *region, Vec point)
{
  Hull hull;

  hull.count = (uint32_t)region->count;
  hull.radius = region->radius;
  memcpy(hull.corners, self->corners.items + region->first, (region->count + 1) * sizeof(Vec));
  return hull_nearest(&hull, point).gap < -CAROM_GRAZE / 2;
}

/* Even numbers are the edges, and odd ones the corners' circles. */
static Curve curve_of(const Escape *self, const Region *region, size_t number)
{
  const Vec *corners = self->corners.items + region->first + number / 2;
  Vec way = vec_sub(corners[1], corners[0]);
  double length = vec_length(way);

  if (number % 2 || length == 0)
    return (Curve){corners[0], {0, 0}, region->radius};
  return (Curve){vec_along(corners[0], (Vec){way.y / length, -way.x / length}, region->radius),
                 way};
}

static void offer(Escape *self, Vec point)
{
  heap_push(&self->queue,
            (HeapItem){key_of_number(vec_length(point)), array_push(&self->points, point)});
}

static void offer_nearest(Escape *self, Curve curve)
{
  double length = vec_length(curve.from);
  Vec inward = length > 0 ? vec_scale(curve.from, -1 / length) : (Vec){0, -1};

  if (curve.radius > 0)
    offer(self, vec_along(curve.from, inward, curve.radius));
  else
    offer(self,
          vec_along(curve.from, curve.way, segment_nearest((Vec){0, 0}, curve.from, curve.way)));
}

static bool is_on_segment(double along)
{
  return along >= -1e-9 && along <= 1 + 1e-9;
}

static void cross_segments(Escape *self, Curve a, Curve b)
{
  Vec between = vec_sub(b.from, a.from);
  double turn = vec_cross(a.way, b.way);

  if (turn != 0 && is_on_segment(vec_cross(between, b.way) / turn) &&
      is_on_segment(vec_cross(between, a.way) / turn))
    offer(self, vec_along(a.from, a.way, vec_cross(between, b.way) / turn));
}

static void cross_segment_and_circle(Escape *self, Curve segment, Curve circle)
{
  Vec to_centre = vec_sub(circle.from, segment.from);
  double whole = vec_dot(segment.way, segment.way), aside = vec_cross(to_centre, segment.way);
  double discriminant = circle.radius * circle.radius * whole - aside * aside;

  for (int sign = -1; sign <= 1 && whole > 0 && discriminant >= 0; sign += 2) {
    double along = (vec_dot(to_centre, segment.way) + sign * sqrt(discriminant)) / whole;

    if (is_on_segment(along))
      offer(self, vec_along(segment.from, segment.way, along));
  }
}

static void cross_circles(Escape *self, Curve a, Curve b)
{
  Vec between = vec_sub(b.from, a.from);
  double whole = vec_dot(between, between);

  if (whole == 0)
    return;

  double along = (whole + a.radius * a.radius - b.radius * b.radius) / (2 * whole);
  double square = a.radius * a.radius / whole - along * along;

  for (int sign = -1; sign <= 1 && square >= 0; sign += 2)
    offer(self, vec_add(a.from, vec_turn(between, (Vec){along, sign * sqrt(square)})));
}

static void offer_crossings(Escape *self, Curve curve, const Region *other)
{
  for (size_t i = 0; i<2 * other->count; i += other->radius> 0 ? 1 : 2) {
    Curve second = curve_of(self, other, i);

    if (curve.radius > 0 && second.radius > 0)
      cross_circles(self, curve, second);
    else if (curve.radius > 0)
      cross_segment_and_circle(self, second, curve);
    else if (second.radius > 0)
      cross_segment_and_circle(self, curve, second);
    else
      cross_segments(self, curve, second);
  }
}

static void find_near(Escape *self, Box box)
{
  self->near.count = 0;
  index_find(self->index, box, &self->near);
}

static void offer_region(Escape *self, Region *region)
{
  find_near(self, region->box);
  for (size_t i = 0; i<2 * region->count; i += region->radius> 0 ? 1 : 2) {
    Curve curve = curve_of(self, region, i);

    offer_nearest(self, curve);
    for (size_t k = 0; k < self->near.count; k++)
      if (self->regions.items[self->near.items[k]].is_added)
        offer_crossings(self, curve, &self->regions.items[self->near.items[k]]);
  }
  region->is_added = true;
}

/* If a point is ruled out only by regions that have not been added, one of them is. */
static bool is_allowed(Escape *self, Vec point)
{
  Region *new_one = NULL;

  find_near(self, (Box){point, point});
  for (size_t i = 0; i < self->near.count; i++) {
    Region *region = &self->regions.items[self->near.items[i]];

    if ((region->is_added || !new_one) && forbids(self, region, point)) {
      if (region->is_added)
        return false;
      new_one = region;
    }
  }
  if (new_one)
    offer_region(self, new_one);
  return !new_one;
}

static bool is_preferred(Vec point, Vec best)
{
  return fabs(point.y - best.y) > CAROM_GRAZE ? point.y < best.y : point.x < best.x - CAROM_GRAZE;
}

static Vec search(Escape *self)
{
  Vec best = {0, 0};
  double shortest = INFINITY;

  for (offer(self, best); self->queue.count > 0;) {
    Vec point = self->points.items[heap_pop(&self->queue).who];
    double length = vec_length(point);

    if (length > shortest + 1e-9)
      break;
    if (is_allowed(self, point) && (shortest == INFINITY || is_preferred(point, best))) {
      best = point;
      shortest = lesser(shortest, length);
    }
  }
  return best;
}

Vec escape_find(const Approach *pairs, size_t count)
{
  Escape self = {.index = index_new((Vec){0, 0})};

  for (size_t i = 0; i < count; i++) {
    double size = pose_outer(&pairs[i].a) + pose_outer(&pairs[i].b);

    /* In a wrapped world, those images too that it could come to on its way out of this one. */
    self.visitor =
        (Visitor){&pairs[i], {0, 0}, size + vec_length(pairs[i].offset), add_region, true};
    pieces_visit(&self.visitor);
  }

  double grain = INFINITY;

  for (size_t i = 0; i < self.regions.count; i++)
    grain = lesser(grain, self.regions.items[i].box.high.x - self.regions.items[i].box.low.x);
  index_reset(self.index, isinf(grain) ? 1 : 2 * grain);
  for (uint32_t i = 0; i < self.regions.count; i++)
    index_add(self.index, self.regions.items[i].box, i);

  Vec way = search(&self);

  index_free(self.index);
  array_clear(&self.regions);
  array_clear(&self.corners);
  array_clear(&self.points);
  array_clear(&self.near);
  array_clear(&self.queue);
  return way;
}
