/* Along an axis each corner's place is a smooth curve, whose second derivative is bounded by
 * its arms and its turn. So each gap between two corners stays above a parabola, and the first root
 * of those is a safe step. On the axis of the nearest points that converges as Newton's method
 * does. */
#include "geometry/turning.h"

/* Two that keep all but touching for this many steps are taken to touch. */
enum { MOST_STEPS = 20000, SINKINGS_A_TICK = 16 };

/* The two at one time. */
typedef struct {
  double time;
  Pose a, b;
  Vec offset, motion;
} Moment;

typedef struct {
  const Turning *turning;
  double within;
  bool anew;
  double speed, acceleration; /* no corner of one has more against any of the other */
  double tolerance;
  Vec shift; /* to the image of b */
  Moment start;
  Meeting meeting;
} Sweep;

static Moment moment_at(const Turning *turning, Vec shift, double time)
{
  const Turner *a = &turning->a, *b = &turning->b;
  Vec a_speed = {0, 0}, b_speed = {0, 0};
  Vec arms = vec_sub(arms_at(b->arms, b->arm_count, time, &b_speed),
                     arms_at(a->arms, a->arm_count, time, &a_speed));

  return (Moment){
      time, pose_make(a->shape, a->angle + a->rate * time, a->scale),
      pose_make(b->shape, b->angle + b->rate * time, b->scale),
      vec_add(vec_along(vec_add(turning->offset, shift), turning->motion, time - turning->from),
              arms),
      vec_add(turning->motion, vec_sub(b_speed, a_speed))};
}

Approach turning_approach(const Turning *turning)
{
  Moment now = moment_at(turning, (Vec){0, 0}, turning->from);

  return (Approach){now.a, now.b, now.offset, now.motion, turning->period};
}

static void add_bounds(Sweep *sweep, const Turner *turner)
{
  for (uint32_t i = 0; i <= turner->arm_count; i++) {
    bool is_own = i == turner->arm_count;
    double rate = fabs(radians(is_own ? turner->rate : turner->arms[i].rate));
    double length = !is_own                ? vec_length(turner->arms[i].offset)
                    : turner->shape->round ? 0
                                           : turner->shape->outer * turner->scale;

    sweep->speed += length * rate;
    sweep->acceleration += length * rate * rate;
  }
}

/* The first time at which gap + rate t - acceleration t^2 / 2 is 0, in the form in which nothing
 * cancels. */
static double first_root(double gap, double rate, double acceleration)
{
  double root = sqrt(rate * rate + 2 * acceleration * gap);

  return rate <= 0 ? 2 * gap / (root - rate + DBL_MIN) : (root + rate) / (acceleration + DBL_MIN);
}

/* A way of length 1 from a to b, that turns by so many radians a tick. */
typedef struct {
  Vec way;
  double rate;
} Axis;

/* How long, up to `most`, two pieces surely stay more than `level` apart along an axis. */
static double safe_step(const Sweep *sweep, const Moment *now, const Piece *a, const Piece *b,
                        Axis axis, double level, double most)
{
  const double a_rate = radians(sweep->turning->a.rate) - axis.rate,
               b_rate = radians(sweep->turning->b.rate) - axis.rate;
  const double gap =
      vec_dot(now->offset, axis.way) - a->radius * now->a.scale - b->radius * now->b.scale - level;
  const double rate = vec_dot(now->motion, axis.way) + axis.rate * vec_cross(axis.way, now->offset);
  double acceleration = sweep->acceleration;

  if (axis.rate != 0)
    acceleration += 2 * fabs(axis.rate) * sweep->speed +
                    axis.rate * axis.rate *
                        (vec_length(now->offset) + now->a.shape->outer * now->a.scale +
                         now->b.shape->outer * now->b.scale + sweep->speed * most);
  for (uint32_t i = 0; i < a->count; i++) {
    const Vec first = pose_corner(&now->a, a, i);
    const double first_gap = gap - vec_dot(first, axis.way),
                 first_rate = rate - a_rate * vec_cross(first, axis.way);

    for (uint32_t k = 0; k < b->count; k++) {
      const Vec second = pose_corner(&now->b, b, k);
      const double both_gap = first_gap + vec_dot(second, axis.way),
                   both_rate = first_rate + b_rate * vec_cross(second, axis.way);

      if (both_gap <= 0)
        return 0;
      if (both_gap + (both_rate - acceleration / 2 * most) * most < 0)
        most = first_root(both_gap, both_rate, acceleration);
    }
  }
  return most;
}

/* The far end of a turning side soon crosses a fixed axis, however little the gap changes. So where
 * that is the way out of a side, the axis does better to turn with it. */
static double best_step(const Sweep *sweep, const Moment *now, const Piece *a, const Piece *b,
                        Vec way, double level, double most)
{
  const double rates[] = {a->count > 1 ? radians(sweep->turning->a.rate) : 0,
                          b->count > 1 ? radians(sweep->turning->b.rate) : 0};
  double step = safe_step(sweep, now, a, b, (Axis){way, 0}, level, most);

  for (int i = 0; i < 2 && step < most; i++)
    if (rates[i] != 0)
      step = greater(step, safe_step(sweep, now, a, b, (Axis){way, rates[i]}, level, most));
  return step;
}

/* By the line between their centres, which rules out most pairs for much less than a hull costs. */
static bool surely_miss(const Sweep *sweep, const Piece *a, const Piece *b, double span)
{
  const Moment *start = &sweep->start;
  const Vec between = vec_sub(vec_add(start->offset, vec_turn(b->centre, start->b.turn)),
                              vec_turn(a->centre, start->a.turn));
  const double length = vec_length(between), level = sweep->within + 2 * SLACK;

  if (length - a->reach * start->a.scale - b->reach * start->b.scale - level > sweep->speed * span)
    return true;
  return length > 0 && span > 0 &&
         safe_step(sweep, start, a, b, (Axis){vec_scale(between, 1 / length)}, level, span) == span;
}

static Nearest nearest_at(const Moment *now, const Piece *a, const Piece *b)
{
  Hull hull;

  hull_make(&hull, &now->a, a, &now->b, b);
  return hull_nearest(&hull, now->offset);
}

static void sweep_pieces(Sweep *sweep, const Piece *a, const Piece *b)
{
  const double until = lesser(sweep->turning->until, sweep->meeting.time);
  Moment now = sweep->start;
  Nearest nearest = nearest_at(&now, a, b);
  bool held = nearest.gap <= sweep->within + SLACK;
  double level = sweep->within;

  if (sweep->anew && held)
    level = lesser(nearest.gap, level) -
            sweep->acceleration / (2 * SINKINGS_A_TICK * SINKINGS_A_TICK) - SLACK;
  sweep->meeting.held |= held && !sweep->anew;
  for (unsigned steps = 0; steps < MOST_STEPS && nearest.gap - level > sweep->tolerance; steps++) {
    double left = until - now.time,
           step = best_step(sweep, &now, a, b, nearest.normal, level, left);

    /* Rounding can spoil the axis of two that are very near. No corner is faster than this. */
    step = greater(step, lesser((nearest.gap - level) / sweep->speed, left));
    if (left == 0 || (step == left && until == sweep->meeting.time))
      return;
    now = moment_at(sweep->turning, sweep->shift, step == left ? until : now.time + step);
    nearest = nearest_at(&now, a, b);
    if (nearest.gap > sweep->within + SLACK) {
      level = sweep->within;
      held = false;
    }
  }
  sweep->meeting.time = now.time;
  sweep->meeting.held = sweep->anew ? held : sweep->meeting.held;
}

/* A circle, and where it is from the centre of a shape, at the start. */
typedef struct {
  const Pose *pose;
  Vec at;
  double reach; /* with all that the two can close by */
} Neighbour;

static bool run_may_meet(const PieceRun *run, const void *data)
{
  const Neighbour *near = data;

  return vec_length(vec_sub(near->at, vec_turn(run->centre, near->pose->turn))) <=
         near->reach + run->reach * near->pose->scale;
}

static void sweep_image(Sweep *sweep, Vec shift)
{
  const CaromShape *a = sweep->turning->a.shape, *b = sweep->turning->b.shape;
  const double from = sweep->turning->from;

  sweep->shift = shift;
  sweep->start = moment_at(sweep->turning, shift, from);

  const Moment *start = &sweep->start;
  const double play =
      sweep->within + 3 * SLACK + sweep->tolerance + sweep->speed * (sweep->turning->until - from);
  const Neighbour of_a = {&start->a, start->offset, pose_outer(&start->b) + play};

  for (size_t i = 0; (i = shape_skip_runs(a, i, run_may_meet, &of_a)) < a->pieces.count; i++) {
    const Piece *piece = &a->pieces.items[i];
    const Neighbour of_b = {&start->b,
                            vec_sub(vec_turn(piece->centre, start->a.turn), start->offset),
                            piece->reach * start->a.scale + play};

    for (size_t k = 0; sweep->meeting.time > from &&
                       (k = shape_skip_runs(b, k, run_may_meet, &of_b)) < b->pieces.count;
         k++)
      if (!surely_miss(sweep, piece, &b->pieces.items[k],
                       lesser(sweep->turning->until, sweep->meeting.time) - from))
        sweep_pieces(sweep, piece, &b->pieces.items[k]);
  }
}

static double reach_of(const Turner *turner)
{
  double reach = turner->shape->outer * turner->scale;

  for (uint32_t i = 0; i < turner->arm_count; i++)
    reach += vec_length(turner->arms[i].offset);
  return reach;
}

static Meeting sweep_images(const Turning *turning, double within, bool anew)
{
  const Vec period = turning->period,
            travel = vec_scale(turning->motion, turning->until - turning->from);
  const double reach = reach_of(&turning->a) + reach_of(&turning->b) + within + 2 * SLACK;
  const Box path = box_between(turning->offset, vec_add(turning->offset, travel));
  Sweep sweep = {turning, within, anew, vec_length(turning->motion) + DBL_MIN,
                 .meeting = {NEVER, false}};
  int columns[2] = {0, 0}, rows[2] = {0, 0};

  add_bounds(&sweep, &turning->a);
  add_bounds(&sweep, &turning->b);
  sweep.tolerance = 1e-10 + (reach + sweep.speed) * 0x1p-46;
  if (period.x > 0) {
    image_range(path.low.x, path.high.x, reach, period.x, columns);
    image_range(path.low.y, path.high.y, reach, period.y, rows);
  }
  for (int row = rows[0]; row <= rows[1]; row++)
    for (int column = columns[0]; column <= columns[1]; column++)
      sweep_image(&sweep, (Vec){column * period.x, row * period.y});
  return sweep.meeting;
}

Meeting turning_meet(const Turning *turning, double within)
{
  return sweep_images(turning, within, false);
}

Meeting turning_meet_anew(const Turning *turning, double within)
{
  return sweep_images(turning, within, true);
}
