#include "geometry/approach.h"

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
  Box hull;

  /* Boxes that plainly touch, or plainly never do, need no more. */
  if (approach_of_boxes(approach, &hull)) {
    Vec from = approach->offset;

    if (box_overlaps(hull, (Box){from, from}))
      return (Meeting){0, true};
    if (!box_overlaps(box_grow(hull, within + 2 * SLACK),
                      box_between(from, vec_add(from, approach->travel))))
      return (Meeting){NEVER, false};
  }

  MeetingVisitor self = {
      {approach, approach->travel, within + SLACK, visit_meeting}, within, {NEVER, false}};

  pieces_visit(&self.visitor);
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

  pieces_visit(&self.visitor);
  if (self.meeting.time != NEVER) {
    self.visitor.visit = visit_lasting;
    pieces_visit(&self.visitor);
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
  const double margin = greater(pieces_gap_bound(approach), within + SLACK);
  TouchVisitor self = {{approach, {0, 0}, margin, visit_touch},
                       within,
                       -1,
                       {INFINITY},
                       approach->a.shape->pieces.items,
                       approach->b.shape->pieces.items};

  pieces_visit(&self.visitor);
  return self;
}

double approach_gap(const Approach *approach)
{
  return find_nearest(approach, -INFINITY).nearest.gap;
}

/* The side of a piece that faces a way: how far out it is, in x, and its span across, in y. */
static Box facing_side(const Pose *pose, const Piece *piece, Vec centre, Vec way)
{
  double tolerance = pose_outer(pose) * 0x1p-30, furthest = -INFINITY;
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

Vec approach_point(const Approach *approach, const Piece *a, const Piece *b, Vec offset, Vec normal)
{
  Box front = facing_side(&approach->a, a, (Vec){0, 0}, normal);
  Box back = facing_side(&approach->b, b, offset, vec_scale(normal, -1));
  Vec middle = {(front.low.x - back.low.x) / 2,
                (greater(front.low.y, -back.high.y) + lesser(front.high.y, -back.low.y)) / 2};

  return vec_turn(middle, normal);
}

CaromTouch approach_touch(const Approach *approach, double within)
{
  TouchVisitor best = find_nearest(approach, within);
  Vec normal = best.nearest.normal;

  return (CaromTouch){0, approach_point(approach, best.a, best.b, best.offset, normal), normal,
                      0 - best.nearest.gap};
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
  PassVisitor self = {
      {approach, approach->travel, pieces_gap_bound(approach), visit_pass}, INFINITY, 0};

  pieces_visit(&self.visitor);
  return self.time;
}
