#include "gap.h"

static double to_segment(Vec point, Vec a, Vec b)
{
  double dx = b.x - a.x, dy = b.y - a.y, whole = dx * dx + dy * dy;
  double along = whole == 0 ? 0 : ((point.x - a.x) * dx + (point.y - a.y) * dy) / whole;

  along = CLAMP(along, 0, 1);
  return hypot(point.x - a.x - along * dx, point.y - a.y - along * dy);
}

static bool straddles(Vec a, Vec b, Vec c, Vec d)
{
  return vec_cross(vec_sub(b, a), vec_sub(c, a)) * vec_cross(vec_sub(b, a), vec_sub(d, a)) < 0;
}

typedef struct {
  Vec corners[16];
  size_t count;
  double radius;
} Placed;

static Placed place(const CaromPart *part, const Pose *pose, Vec at)
{
  Placed placed = {.count = part->count, .radius = part->radius * pose->scale};

  for (size_t i = 0; i < part->count; i++)
    placed.corners[i] = vec_add(at, vec_turn(part->points[i], pose->turn));
  placed.corners[part->count] = placed.corners[0];
  return placed;
}

static bool winds_round(const Placed *polygon, Vec point)
{
  double angle = 0;

  for (size_t i = 0; i < polygon->count; i++) {
    Vec a = vec_sub(polygon->corners[i], point), b = vec_sub(polygon->corners[i + 1], point);

    angle += atan2(vec_cross(a, b), vec_dot(a, b));
  }
  return polygon->count > 2 && fabs(angle) > G_PI;
}

static double gap_between_parts(const Placed *p, const Placed *q)
{
  double gap = winds_round(p, q->corners[0]) || winds_round(q, p->corners[0]) ? 0 : INFINITY;

  for (const Vec *a = p->corners; a < p->corners + p->count; a++) {
    for (const Vec *b = q->corners; b < q->corners + q->count; b++) {
      gap = fmin(gap, fmin(to_segment(*a, b[0], b[1]), to_segment(*b, a[0], a[1])));
      if (straddles(a[0], a[1], b[0], b[1]) && straddles(b[0], b[1], a[0], a[1]))
        gap = 0;
    }
  }
  return fmax(gap - p->radius - q->radius, 0);
}

double plain_gap(const Pose *a, const Pose *b, Vec offset)
{
  double gap = INFINITY;

  for (size_t i = 0; i < a->shape->parts.count; i++) {
    for (size_t j = 0; j < b->shape->parts.count; j++) {
      Placed p = place(carom_shape_part(a->shape, i), a, (Vec){0, 0});
      Placed q = place(carom_shape_part(b->shape, j), b, offset);

      gap = fmin(gap, gap_between_parts(&p, &q));
    }
  }
  return gap;
}
