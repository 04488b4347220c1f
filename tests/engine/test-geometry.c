/* The exact tests, held to a plain reckoning of the gap. */
#include "chance.h"
#include "gap.h"
#include "geometry/turning.h"

#define CLOSE 1e-9

static double gap_at(const Approach *approach, double time)
{
  return plain_gap(&approach->a, &approach->b, vec_along(approach->offset, approach->travel, time));
}

static Pose chance_pose(GRand *random)
{
  double angle = g_rand_boolean(random) ? 90.0 * g_rand_int_range(random, -4, 4)
                                        : chance_between(random, -720, 720);
  double scale = chance_between(random, 0.5, 2);

  return pose_make(chance_shape(random, 4), angle, scale);
}

static void check_meeting(const Approach *approach, double within, unsigned tally[3])
{
  Meeting meeting = approach_meet(approach, within);
  double until = fmin(meeting.time, 1), closest = approach_closest(approach);

  g_assert_cmpint(meeting.held, ==, gap_at(approach, 0) <= within + SLACK);
  if (meeting.time == NEVER)
    g_assert_cmpfloat(gap_at(approach, closest), >, within);
  else if (meeting.time > 0)
    g_assert_cmpfloat_with_epsilon(gap_at(approach, meeting.time), within, CLOSE);
  else
    g_assert_cmpfloat(gap_at(approach, 0), <=, within + CLOSE);
  for (int i = 0; i < 16; i++) {
    if (meeting.time > 0)
      g_assert_cmpfloat(gap_at(approach, until * i / 16), >, within);
    g_assert_cmpfloat(gap_at(approach, closest), <=, gap_at(approach, i / 16.0) + CLOSE);
  }
  tally[(meeting.time > 0) + (meeting.time == NEVER)]++;
}

/* Moving b against the normal by the gap must bring the two just into touch. */
static void check_touch(Approach approach)
{
  double gap = gap_at(&approach, 0);
  CaromTouch touch = approach_touch(&approach, -INFINITY);

  g_assert_cmpfloat_with_epsilon(fmax(-touch.depth, 0), gap, CLOSE);
  g_assert_cmpfloat_with_epsilon(vec_length(touch.normal), 1, CLOSE);
  approach.travel = vec_scale(touch.normal, -gap);
  g_assert_cmpfloat(gap_at(&approach, 1), <, CLOSE);
}

static void test_sweeps_agree_with_the_gap(void)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  unsigned tally[3] = {0};

  for (int round = 0; round < 2000; round++) {
    Approach approach = {chance_pose(random)};

    approach.b = chance_pose(random);
    approach.offset = chance_vec(random, 12);
    approach.travel = vec_along(chance_vec(random, 10), approach.offset, -1);
    check_meeting(&approach, round % 2 ? 0 : chance_between(random, 0, 2), tally);
    check_touch(approach);
    carom_shape_unref((CaromShape *)approach.a.shape);
    carom_shape_unref((CaromShape *)approach.b.shape);
  }
  for (int outcome = 0; outcome < 3; outcome++)
    g_assert_cmpuint(tally[outcome], >, 200);
}

/* A walk of edges, which may cross itself. */
static Pose chance_chain(GRand *random)
{
  CaromShape *shape = shape_new();
  const Vec drift = chance_vec(random, 0.3);
  Vec at = chance_vec(random, 4);

  for (int edges = g_rand_int_range(random, SHORTEST_RUN, 90); edges > 0; edges--) {
    const Vec next = vec_add(vec_add(at, drift), chance_vec(random, 0.5));

    shape_add_segment(shape, at, next, 0);
    at = next;
  }

  const double angle = chance_between(random, 0, 360);

  return pose_make(shape, angle, chance_between(random, 0.5, 2));
}

static Turner turner_of(const Pose *pose, double rate)
{
  return (Turner){pose->shape, pose->scale, atan2(pose->turn.y, pose->turn.x) * 180 / G_PI, rate};
}

/* With its runs made too large to be skipped, a sweep of turns tries every piece. */
static void check_turning(const Approach *approach, double rate)
{
  const Turning turning = {turner_of(&approach->a, rate), turner_of(&approach->b, -rate),
                           approach->offset, approach->travel, .until = 1};
  const double time = turning_meet(&turning, 0).time;

  for (int side = 0; side < 2; side++) {
    const CaromShape *shape = side ? approach->b.shape : approach->a.shape;

    for (size_t i = 0; i < shape->runs.count; i++)
      shape->runs.items[i] = (PieceRun){.reach = INFINITY};
  }
  g_assert_cmpfloat(turning_meet(&turning, 0).time, ==, time);
}

static void test_chains_skip_nothing_that_matters(void)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(2);
  unsigned tally[3] = {0};

  for (int round = 0; round < 144; round++) {
    Approach approach = {round % 12 < 7 ? chance_chain(random) : chance_pose(random)};

    approach.b = round % 12 > 5 ? chance_chain(random) : chance_pose(random);
    approach.offset = chance_vec(random, 12);
    approach.travel = vec_along(chance_vec(random, 6), approach.offset, -0.7);
    check_meeting(&approach, round % 2 ? 0 : chance_between(random, 0, 2), tally);
    check_touch(approach);
    check_turning(&approach, chance_between(random, -5, 5));
    carom_shape_unref(approach.a.shape);
    carom_shape_unref(approach.b.shape);
  }
  for (int outcome = 0; outcome < 3; outcome++)
    g_assert_cmpuint(tally[outcome], >, 12);
}

typedef struct {
  Vec point;
  unsigned *looks;
} Onlooker;

static bool holds_point(const PieceRun *run, const void *data)
{
  const Onlooker *onlooker = data;

  ++*onlooker->looks;
  return vec_length(vec_sub(run->centre, onlooker->point)) <= run->reach;
}

static void test_a_long_chain_costs_what_is_near(void)
{
  enum { EDGES = 5003 };
  g_autoptr(GRand) random = g_rand_new_with_seed(3);
  CaromShape *chain = shape_new();

  for (int i = 0; i < EDGES; i++)
    shape_add_segment(chain, (Vec){i, i % 2}, (Vec){i + 1, 1 - i % 2}, 0);
  for (int round = 0; round < 50; round++) {
    unsigned looks = 0;
    const Onlooker onlooker = {{chance_between(random, 0, EDGES), 0.5}, &looks};

    for (size_t i = 0; (i = shape_skip_runs(chain, i, holds_point, &onlooker)) < EDGES; i++)
      looks++;
    g_assert_cmpuint(looks, <, 70);
    g_assert_cmpfloat(
        pieces_gap_bound(&(Approach){pose_make(chain, 0, 1), pose_of_point(), onlooker.point}), <,
        2);
  }
  carom_shape_unref(chain);
}

static void test_bare_touches_count(void)
{
  static const struct {
    Vec a, b, offset, travel; /* the sizes of two boxes */
    double time;
  } cases[] = {
      {{2, 2}, {2, 2}, {-6, 2}, {8, 0}, 0.5},             /* sliding along an edge's line */
      {{2, 2}, {2, 2}, {-2, 6}, {8, -8}, 0.5},            /* grazing corner to corner */
      {{2, 2}, {2, 2}, {6, 0}, {-4, 0}, 1},               /* arriving as the move ends */
      {{2, 2}, {2, 2}, {-6, 2 + 0x1p-40}, {8, 0}, NEVER}, /* a hair clear */
      {{0, 0}, {0, 0}, {3, 4}, {-6, -8}, 0.5},            /* point through point */
      {{4, 0}, {4, 0}, {8, 0}, {-8, 0}, 0.5},             /* segments end on */
      {{4, 0}, {4, 0}, {8, 0}, {0, 8}, NEVER},            /* on one line, but apart */
      {{0, 4}, {0, 0}, {-1e9, 1}, {4e9, 0}, 0.25},        /* very fast through very thin */
  };

  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    CaromShape *a = shape_new(), *b = shape_new();

    shape_add_box(a, (Vec){0, 0}, cases[i].a.x, cases[i].a.y);
    shape_add_box(b, (Vec){0, 0}, cases[i].b.x, cases[i].b.y);

    Approach approach = {pose_make(a, 180, 1), pose_make(b, 0, 1), cases[i].offset,
                         cases[i].travel};

    g_assert_cmpfloat(approach_meet(&approach, 0).time, ==, cases[i].time);
    carom_shape_unref(a);
    carom_shape_unref(b);
  }
}

static void test_overlap_has_depth_and_point(void)
{
  CaromShape *box = shape_new();

  shape_add_box(box, (Vec){0, 0}, 4, 4);

  CaromTouch touch =
      approach_touch(&(Approach){pose_make(box, 0, 1), pose_make(box, 0, 1), {3, 1}}, 0);

  g_assert_true(vec_equal(touch.normal, (Vec){1, 0}));
  g_assert_true(vec_equal(touch.point, (Vec){1.5, 0.5}));
  g_assert_cmpfloat(touch.depth, ==, 1);
  carom_shape_unref(box);
}

static double twice_the_area(const Vec *corners, size_t count)
{
  double sum = 0;

  for (size_t i = 0; i < count; i++)
    sum += vec_cross(corners[i], corners[(i + 1) % count]);
  return sum;
}

static void test_outlines_are_cut_into_convex_pieces(void)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(2);
  Vec corners[MAX_CORNERS];

  for (int round = 0; round < 200; round++) {
    size_t count = chance_outline(random, 100, corners, round < 2 ? MAX_CORNERS : 24);
    CaromShape *shape = shape_new();
    double area = 0;

    g_assert_cmpint(shape_add_polygon(shape, (Vec){0, 0}, corners, count), ==, OUTLINE_SOUND);
    for (const Piece *piece = shape->pieces.items;
         piece < shape->pieces.items + shape->pieces.count; piece++) {
      const Vec *at = shape->corners.items + piece->first;

      for (size_t i = 0, n = piece->count; i < n; i++)
        g_assert_cmpfloat(twice_the_area((Vec[]){at[i], at[(i + 1) % n], at[(i + 2) % n]}, 3), >,
                          0);
      area += twice_the_area(at, piece->count);
    }
    g_assert_cmpfloat_with_epsilon(area, fabs(twice_the_area(corners, count)), 1e-7);
    carom_shape_unref(shape);
  }
}

static void test_faulty_outlines(void)
{
  static const struct {
    Vec corners[6];
    size_t count;
    OutlineFault fault;
  } cases[] = {
      {{{0, 0}, {4, 0}, {4, 0}, {4, 4}, {2, 2}, {0, 0}}, 6, OUTLINE_SOUND},
      {{{0, 0}, {4, 0}, {0, 0}}, 3, OUTLINE_TOO_FEW},
      {{{0, 0}, {4, 4}, {4, 0}, {0, 4}}, 4, OUTLINE_CROSSES},
      {{{0, 0}, {2, 0}, {4, 0}}, 3, OUTLINE_CROSSES},
      {{{0, 0}, {4, 0}, {4, 4}, {2, 0}, {0, 4}}, 5, OUTLINE_CROSSES},
  };

  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    CaromShape *shape = shape_new();

    g_assert_cmpint(shape_add_polygon(shape, (Vec){0, 0}, cases[i].corners, cases[i].count), ==,
                    cases[i].fault);
    carom_shape_unref(shape);
  }
}

static void test_functions_agree_with_libm(void)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(3);

  for (int round = 0; round < 20000; round++) {
    double degrees = chance_between(random, -180, 180), x = chance_between(random, -30, 30);
    Vec way = trig_direction(degrees);

    g_assert_cmpfloat_with_epsilon(way.x, cos(degrees * G_PI / 180), 1e-15);
    g_assert_cmpfloat_with_epsilon(way.y, sin(degrees * G_PI / 180), 1e-15);
    g_assert_cmpfloat_with_epsilon(trig_heading(way), degrees, 1e-13);
    g_assert_cmpfloat_with_epsilon(trig_exp(x) / exp(x), 1, 1e-15);
    g_assert_cmpfloat_with_epsilon(trig_log(exp(x)), x, 1e-14);
    g_assert_cmpfloat_with_epsilon(trig_pow(2.5, x) / pow(2.5, x), 1, 2e-14);
  }
  g_assert_true(vec_equal(trig_direction(-270), (Vec){0, 1}));
  g_assert_true(vec_equal(trig_direction(360e12 + 180), (Vec){-1, 0}));
  g_assert_cmpfloat(trig_heading((Vec){-2, -2}), ==, -135);
  g_assert_cmpfloat(trig_pow(-3, 3), ==, -27);
  g_assert_cmpfloat_with_epsilon(trig_pow(-2, 101) / -0x1p101, 1, 1e-13);
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/geometry/sweeps-agree-with-the-gap", test_sweeps_agree_with_the_gap);
  g_test_add_func("/geometry/chains-skip-nothing", test_chains_skip_nothing_that_matters);
  g_test_add_func("/geometry/a-long-chain-costs-what-is-near",
                  test_a_long_chain_costs_what_is_near);
  g_test_add_func("/geometry/bare-touches-count", test_bare_touches_count);
  g_test_add_func("/geometry/overlap-has-depth-and-point", test_overlap_has_depth_and_point);
  g_test_add_func("/geometry/outlines-are-cut", test_outlines_are_cut_into_convex_pieces);
  g_test_add_func("/geometry/faulty-outlines", test_faulty_outlines);
  g_test_add_func("/geometry/functions-agree-with-libm", test_functions_agree_with_libm);
  return g_test_run();
}
