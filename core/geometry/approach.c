#include "geometry/approach.h"

/* Bounding circles only rule pieces out, so they are made a little too large to be wrong. */
#define GENEROUS (1 + 0x1p-40)

/* A visit to each pair of pieces, in each image of b, that may come within `margin`. */
typedef struct Visitor {
  const Approach *approach;
  Vec travel;
  double margin; /* a visit may shrink it, or end them all with a negative one */
  void (*visit)(struct Visitor *visitor, const Hull *hull, Vec offset);
  const Piece *a, *b;
} Visitor;

static double outer(const Pose *pose)
{
  return pose->shape->outer * pose->scale;
}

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

static void visit_image(Visitor *visitor, Vec offset)
{
  const Pose *a = &visitor->approach->a, *b = &visitor->approach->b;
  bool simple = a->shape->pieces.count == 1 && b->shape->pieces.count == 1;
  double whole = outer(a) + outer(b);
  Hull hull;

  for (size_t i = 0; i < a->shape->pieces.count && visitor->margin >= 0; i++) {
    visitor->a = &a->shape->pieces.items[i];

    Vec from_a = vec_sub(offset, vec_turn(visitor->a->centre, a->turn));
    double reach_a = visitor->a->reach * a->scale;

    if (!simple && !may_near(visitor, from_a, reach_a + outer(b)))
      continue;
    for (size_t j = 0; j < b->shape->pieces.count; j++) {
      visitor->b = &b->shape->pieces.items[j];

      Vec between = vec_add(from_a, vec_turn(visitor->b->centre, b->turn));

      if ((simple || may_near(visitor, between, reach_a + visitor->b->reach * b->scale)) &&
          pieces_may_near(visitor, between, whole)) {
        hull_make(&hull, a, visitor->a, b, visitor->b);
        visitor->visit(visitor, &hull, offset);
      }
    }
  }
}

/* The first and last whole periods that bring a span of offsets within `reach` of 0. */
static void image_range(double low, double high, double reach, double period, int range[2])
{
  /* Far more than the limit on wrapping allows, but short of a search that never ends. */
  const double most = 512;

  range[0] = (int)greater(ceil((-reach - high) / period), -most);
  range[1] = (int)lesser(floor((reach - low) / period), most);
}

static void visit_pieces(Visitor *visitor)
{
  const Approach *approach = visitor->approach;
  Vec period = approach->period, offset = nearest_image(approach->offset, period);

  visit_image(visitor, offset);
  if (period.x == 0 || visitor->margin < 0)
    return;

  double reach = (outer(&approach->a) + outer(&approach->b) + visitor->margin) * GENEROUS;
  Box path = box_between(offset, vec_add(offset, visitor->travel));
  int columns[2], rows[2];

  image_range(path.low.x, path.high.x, reach, period.x, columns);
  image_range(path.low.y, path.high.y, reach, period.y, rows);
  for (int row = rows[0]; row <= rows[1]; row++)
    for (int column = columns[0]; column <= columns[1]; column++)
      if (row != 0 || column != 0)
        visit_image(visitor, vec_add(offset, (Vec){column * period.x, row * period.y}));
}

/* ---- Meeting --------------------------------------------------------------------------------- */

typedef struct {
  Visitor visitor;
  double within;
  Meeting meeting;
} MeetingVisitor;

static void visit_meeting(Visitor *visitor, const Hull *hull, Vec offset)
{
  MeetingVisitor *self = (MeetingVisitor *)visitor;

  if (hull_holds(hull, offset, self->within + SLACK)) {
    self->meeting.held = true;
    if (hull_holds(hull, offset, self->within)) {
      self->meeting.time = 0;
      visitor->margin = -1;
      return;
    }
  }
  self->meeting.time =
      lesser(self->meeting.time, hull_entry(hull, offset, visitor->travel, self->within));
}

Meeting approach_meet(const Approach *approach, double within)
{
  MeetingVisitor self = {
      {approach, approach->travel, within + SLACK, visit_meeting}, within, {NEVER, false}};

  visit_pieces(&self.visitor);
  return self.meeting;
}

static void visit_apart(Visitor *visitor, const Hull *hull, Vec offset)
{
  MeetingVisitor *self = (MeetingVisitor *)visitor;

  if (!hull_holds(hull, offset, self->within + SLACK))
    self->meeting.time =
        lesser(self->meeting.time, hull_entry(hull, offset, visitor->travel, self->within));
}

/* Convex pieces that touch at two times touch in between. */
static void visit_lasting(Visitor *visitor, const Hull *hull, Vec offset)
{
  MeetingVisitor *self = (MeetingVisitor *)visitor;
  Vec then = vec_along(offset, visitor->travel, self->meeting.time);

  self->meeting.held |= hull_holds(hull, offset, self->within + SLACK) &&
                        hull_holds(hull, then, self->within + SLACK);
}

Meeting approach_meet_anew(const Approach *approach, double within)
{
  MeetingVisitor self = {
      {approach, approach->travel, within + SLACK, visit_apart}, within, {NEVER, false}};

  visit_pieces(&self.visitor);
  if (self.meeting.time != NEVER) {
    self.visitor.visit = visit_lasting;
    visit_pieces(&self.visitor);
  }
  return self.meeting;
}

/* ---- Standing -------------------------------------------------------------------------------- */

typedef struct {
  Visitor visitor;
  double within, closing;
  Nearest nearest;
  const Piece *a, *b;
  Vec offset;
} TouchVisitor;

static void visit_touch(Visitor *visitor, const Hull *hull, Vec offset)
{
  TouchVisitor *self = (TouchVisitor *)visitor;
  Nearest nearest = hull_nearest(hull, offset);
  double closing = nearest.gap <= self->within + SLACK
                       ? greater(-vec_dot(nearest.normal, visitor->approach->travel), 0)
                       : -1;

  if (closing > self->closing || (closing == self->closing && nearest.gap < self->nearest.gap)) {
    *self =
        (TouchVisitor){*visitor, self->within, closing, nearest, visitor->a, visitor->b, offset};
    visitor->margin = greater(nearest.gap, greater(self->within + SLACK, 0));
  }
}

static TouchVisitor find_nearest(const Approach *approach, double within)
{
  TouchVisitor self = {{approach, {0, 0}, INFINITY, visit_touch},
                       within,
                       -1,
                       {INFINITY},
                       approach->a.shape->pieces.items,
                       approach->b.shape->pieces.items};

  visit_pieces(&self.visitor);
  return self;
}

double approach_gap(const Approach *approach)
{
  return find_nearest(approach, -INFINITY).nearest.gap;
}

/* The side of a piece that faces a way: how far out it is, in x, and its span across, in y. */
static Box facing_side(const Pose *pose, const Piece *piece, Vec centre, Vec way)
{
  double tolerance = outer(pose) * 0x1p-30, furthest = -INFINITY;
  Box side = {{0, INFINITY}, {0, -INFINITY}};

  for (uint32_t i = 0; i < piece->count; i++)
    furthest = greater(furthest, vec_dot(pose_corner(pose, piece, i), way));
  for (uint32_t i = 0; i < piece->count; i++) {
    Vec corner = pose_corner(pose, piece, i);
    Vec across = {0, vec_cross(way, vec_add(centre, corner))};

    if (vec_dot(corner, way) >= furthest - tolerance)
      side = box_join(side, (Box){across, across});
  }
  side.low.x = side.high.x = vec_dot(centre, way) + furthest + piece->radius * pose->scale;
  return side;
}

CaromTouch approach_touch(const Approach *approach, double within)
{
  TouchVisitor best = find_nearest(approach, within);
  Vec normal = best.nearest.normal;
  Box front = facing_side(&approach->a, best.a, (Vec){0, 0}, normal);
  Box back = facing_side(&approach->b, best.b, best.offset, vec_scale(normal, -1));
  Vec middle = {(front.low.x - back.low.x) / 2,
                (greater(front.low.y, -back.high.y) + lesser(front.high.y, -back.low.y)) / 2};

  return (CaromTouch){0, vec_turn(middle, normal), normal, 0 - best.nearest.gap};
}

/* ---- Passing --------------------------------------------------------------------------------- */

typedef struct {
  Visitor visitor;
  double gap, time;
} PassVisitor;

static void consider(PassVisitor *self, const Hull *hull, Vec offset, double time)
{
  double gap = hull_nearest(hull, vec_along(offset, self->visitor.travel, time)).gap;

  if (gap < self->gap || (gap == self->gap && time < self->time)) {
    self->gap = gap;
    self->time = time;
    self->visitor.margin = greater(gap, 0);
  }
}

/* A path that misses a polygon comes nearest at one of its own ends, or abreast of a corner. */
static void visit_pass(Visitor *visitor, const Hull *hull, Vec offset)
{
  PassVisitor *self = (PassVisitor *)visitor;

  consider(self, hull, offset, 0);
  consider(self, hull, offset, 1);
  for (uint32_t i = 0; i < hull->count; i++)
    consider(self, hull, offset, segment_nearest(hull->corners[i], offset, visitor->travel));
  if (self->gap > 0)
    consider(self, hull, offset, lesser(hull_entry(hull, offset, visitor->travel, 0), 1));
}

double approach_closest(const Approach *approach)
{
  PassVisitor self = {{approach, approach->travel, INFINITY, visit_pass}, INFINITY, 0};

  visit_pieces(&self.visitor);
  return self.time;
}
