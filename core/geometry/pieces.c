#include "geometry/pieces.h"

/* Bounding circles only rule pieces out, so they are made a little too large to be wrong. */
#define GENEROUS (1 + 0x1p-40)

/* How far a piece reaches along a way from its own `centre`, times that way's length. */
static double reach_along(const Pose *pose, const Piece *piece, Vec way, double length)
{
  const Vec *corners = pose->shape->corners.items + piece->first;
  Vec unturned = vec_turn(way, (Vec){pose->turn.x, -pose->turn.y});
  double furthest = -INFINITY;

  for (uint32_t i = 0; i < piece->count; i++)
    furthest = greater(furthest, vec_dot(corners[i], unturned));
  return furthest - vec_dot(piece->centre, unturned) + piece->radius * pose->scale * length;
}

static double allowance(const Visitor *visitor, Vec offset, double reach)
{
  return visitor->margin +
         (reach + visitor->margin + fabs(offset.x) + fabs(offset.y)) * (GENEROUS - 1);
}

/* By their bounding circles, whose radii add up to `reach`. */
static bool may_near(const Visitor *visitor, Vec offset, double reach)
{
  Vec least = vec_from_segment((Vec){0, 0}, offset, visitor->travel);

  reach += allowance(visitor, offset, reach);
  return visitor->margin >= 0 && vec_dot(least, least) <= reach * reach;
}

/* By how they face each other where their centres pass closest. That rules out most near misses
 * for much less than a hull costs. */
static bool pieces_may_near(const Visitor *visitor, Vec offset, double reach)
{
  const Approach *approach = visitor->approach;
  Vec back = vec_from_segment((Vec){0, 0}, offset, visitor->travel), way = vec_scale(back, -1);
  double length = vec_length(way);
  double apart = vec_dot(way, offset) + lesser(vec_dot(way, visitor->travel), 0) -
                 reach_along(&approach->a, visitor->a, way, length) -
                 reach_along(&approach->b, visitor->b, back, length);

  return length == 0 || apart <= allowance(visitor, offset, reach) * length;
}

/* A circle, and where it is from the centre of one of the two shapes. */
typedef struct {
  const Visitor *visitor;
  Vec offset, turn; /* the turn takes a run's centre to what it adds to the offset */
  double scale, reach;
} Neighbour;

static bool run_may_near(const PieceRun *run, const void *data)
{
  const Neighbour *near = data;

  return may_near(near->visitor, vec_add(near->offset, vec_turn(run->centre, near->turn)),
                  near->reach + run->reach * near->scale);
}

static void visit_image(Visitor *visitor, Vec offset)
{
  const Pose *a = &visitor->approach->a, *b = &visitor->approach->b;
  bool simple = a->shape->pieces.count == 1 && b->shape->pieces.count == 1;
  double whole = pose_outer(a) + pose_outer(b);
  const Neighbour of_a = {visitor, offset, vec_scale(a->turn, -1), a->scale,
                          pose_outer(b) + whole * (GENEROUS - 1)};
  Hull hull;

  for (size_t i = 0; visitor->margin >= 0 && (i = shape_skip_runs(a->shape, i, run_may_near,
                                                                  &of_a)) < a->shape->pieces.count;
       i++) {
    visitor->a = &a->shape->pieces.items[i];

    Vec from_a = vec_sub(offset, vec_turn(visitor->a->centre, a->turn));
    double reach_a = visitor->a->reach * a->scale;

    if (!simple && !may_near(visitor, from_a, reach_a + pose_outer(b)))
      continue;

    const Neighbour of_b = {visitor, from_a, b->turn, b->scale, reach_a + whole * (GENEROUS - 1)};

    for (size_t j = 0;
         (j = shape_skip_runs(b->shape, j, run_may_near, &of_b)) < b->shape->pieces.count; j++) {
      visitor->b = &b->shape->pieces.items[j];

      Vec between = vec_add(from_a, vec_turn(visitor->b->centre, b->turn));

      if ((simple || may_near(visitor, between, reach_a + visitor->b->reach * b->scale)) &&
          pieces_may_near(visitor, between, whole)) {
        (visitor->thickens ? hull_make_thick : hull_make)(&hull, a, visitor->a, b, visitor->b);
        visitor->visit(visitor, &hull, offset);
      }
    }
  }
}

void pieces_visit(Visitor *visitor)
{
  const Approach *approach = visitor->approach;
  Vec period = approach->period, offset = nearest_image(approach->offset, period);

  visit_image(visitor, offset);
  if (period.x == 0 || visitor->margin < 0)
    return;

  double reach = (pose_outer(&approach->a) + pose_outer(&approach->b) + visitor->margin) * GENEROUS;
  Box path = box_between(offset, vec_add(offset, visitor->travel));
  int columns[2], rows[2];

  image_range(path.low.x, path.high.x, reach, period.x, columns);
  image_range(path.low.y, path.high.y, reach, period.y, rows);
  for (int row = rows[0]; row <= rows[1]; row++)
    for (int column = columns[0]; column <= columns[1]; column++)
      if (row != 0 || column != 0)
        visit_image(visitor, vec_add(offset, (Vec){column * period.x, row * period.y}));
}

/* A corner that is near a point, if not the nearest, by ever finer steps along the pieces. */
static Vec corner_near(const Pose *pose, Vec point)
{
  enum { STEPS = 8 };
  const size_t count = pose->shape->pieces.count;
  size_t best = 0, step = count;
  double least = INFINITY;

  do {
    const size_t from = best - MIN(best, step), end = MIN(best + step + 1, count);

    step = (step + STEPS - 1) / STEPS;
    for (size_t i = from; i < end; i += step) {
      const Vec way = vec_sub(pose_corner(pose, &pose->shape->pieces.items[i], 0), point);

      if (vec_dot(way, way) < least) {
        least = vec_dot(way, way);
        best = i;
      }
    }
  } while (step > 1);
  return pose_corner(pose, &pose->shape->pieces.items[best], 0);
}

double pieces_gap_bound(const Approach *approach)
{
  const Pose *a = &approach->a, *b = &approach->b;

  if (a->shape->runs.count == 0 && b->shape->runs.count == 0)
    return INFINITY;

  const Vec offset = nearest_image(approach->offset, approach->period);
  const Vec from_b = vec_sub(corner_near(a, offset), offset);

  return vec_length(vec_sub(corner_near(b, from_b), from_b)) * GENEROUS +
         (pose_outer(a) + pose_outer(b)) * (GENEROUS - 1);
}
