/* The quick ways of finding contacts, each against the plain way. */
#include "chance.h"
#include "collide/pair-sort.h"
#include "geometry/approach.h"
#include "state/contact-runs.h"

/* ---- Sketches -------------------------------------------------------------------------------- */

static CaromShape *sketched_shape(GRand *random, double size)
{
  for (;;) {
    CaromShape *shape = chance_shape(random, size);

    if (shape->sketch.is_made)
      return shape;
    carom_shape_unref(shape);
  }
}

/* Moves the second along the line of centres to about where the answer changes. */
static void make_close_call(GRand *random, Approach *approach, double within)
{
  const bool at_start = g_rand_boolean(random);
  const Vec way = approach->offset;
  double near = 0, far = 4;

  for (int i = 0; i < 40; i++) {
    approach->offset = vec_scale(way, (near + far) / 2);
    *(approach_meet(approach, at_start ? 0 : within).time <= (at_start ? 0 : 1) ? &near : &far) =
        (near + far) / 2;
  }
  approach->offset = vec_scale(way, near + chance_between(random, -1, 1) *
                                               pow(10, chance_between(random, -9, -3)));
}

static Approach enter_pair(GRand *random, CaromShape **shapes, double size, double within,
                           SketchPairs *pairs)
{
  const size_t i = pairs->count++;
  Pose poses[2];

  for (int side = 0; side < 2; side++) {
    const double scale = chance_between(random, 0.2, 2);

    pairs->sketch[side][i] = &shapes[side]->sketch;
    pairs->angle[side][i] = chance_between(random, -1, 1) * (i % 3 ? 360 : SKETCH_MAX_ANGLE);
    pairs->scale[side][i] = (float)scale;
    poses[side] = pose_make(shapes[side], pairs->angle[side][i], scale);
  }

  Approach approach = {poses[0], poses[1], chance_vec(random, 2 * size),
                       chance_vec(random, i % 5 ? size / 4 : 0)};

  if (i % 2)
    make_close_call(random, &approach, within);
  pairs->x[i] = (float)approach.offset.x;
  pairs->y[i] = (float)approach.offset.y;
  pairs->travel_x[i] = (float)approach.travel.x;
  pairs->travel_y[i] = (float)approach.travel.y;
  pairs->reach[i] = (float)(pose_outer(&poses[0]) + pose_outer(&poses[1]));
  return approach;
}

static void test_sketches_agree_with_hulls(void)
{
  enum { ROUNDS = 120 };
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  size_t verdicts[3] = {0};

  for (int round = 0; round < ROUNDS; round++) {
    const double size = pow(10, round % 7), within = round % 3 ? 0 : size / 5;
    CaromShape *shapes[] = {sketched_shape(random, size), sketched_shape(random, size)};
    Approach approaches[SKETCH_PAIRS];
    SketchPairs pairs = {0};

    for (size_t i = 0; i < SKETCH_PAIRS; i++)
      approaches[i] = enter_pair(random, shapes, size, within, &pairs);
    sketches_judge(&pairs, within, round % 2);
    for (size_t i = 0; i < SKETCH_PAIRS; i++) {
      const Meeting meeting = approach_meet(&approaches[i], within);

      if (pairs.verdict[i] == SKETCH_OVERLAP)
        g_assert_true(meeting.time == 0 && meeting.held);
      if (pairs.verdict[i] == SKETCH_NEVER)
        g_assert_true(meeting.time == NEVER);
      verdicts[pairs.verdict[i]] += i % 2 == 0;
    }
    carom_shape_unref(shapes[0]);
    carom_shape_unref(shapes[1]);
  }

  /* They are worth having only if they settle most that are not close calls. */
  g_assert_cmpuint(verdicts[SKETCH_OVERLAP], >, ROUNDS);
  g_assert_cmpuint(verdicts[SKETCH_NEVER], >, ROUNDS);
  g_assert_cmpuint(verdicts[SKETCH_UNSURE], <, ROUNDS * SKETCH_PAIRS / 2 / 5);
}

/* ---- Sorting --------------------------------------------------------------------------------- */

static int by_slots(const void *first, const void *second)
{
  const Pair *a = first, *b = second;

  return a->a != b->a ? (a->a > b->a) - (a->a < b->a) : (a->b > b->b) - (a->b < b->b);
}

/* From a few slots or from many, or nearly all from a few and the rest from far off. */
static Slot some_slot(GRand *random, int style)
{
  const bool is_far = style == 1 || (style == 2 && g_rand_int_range(random, 0, 100) == 0);

  return 1000 + (Slot)g_rand_int_range(random, 0, is_far ? 1 << 28 : 40);
}

static void test_pairs_are_sorted(void)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(2);
  PairSorter sorter = {0};

  for (size_t count = 1; count < 20000; count += count / 2 + 1) {
    for (int style = 0; style < 9; style++) {
      g_autofree Pair *pairs = g_new(Pair, count);
      size_t kept = 1;

      for (size_t i = 0; i < count; i++)
        pairs[i] = (Pair){some_slot(random, style / 3), some_slot(random, style % 3)};

      g_autofree Pair *wanted = g_memdup2(pairs, count * sizeof *pairs);
      const size_t left = pair_sort(&sorter, pairs, count);

      qsort(wanted, count, sizeof *wanted, by_slots);
      for (size_t i = 1; i < count; i++)
        if (by_slots(&wanted[i], &wanted[kept - 1]) != 0)
          wanted[kept++] = wanted[i];
      g_assert_cmpmem(pairs, left * sizeof *pairs, wanted, kept * sizeof *pairs);
    }
  }
  array_clear(&sorter);
}

/* Each contact goes in one run, and now and then in the next too. */
static void merge_some(GRand *random, ThreadPool *pool, uint32_t count, int run_count)
{
  Contacts wanted = {0}, merged = {0}, lists[9] = {{0}};
  ContactMerger merger = {0};

  for (uint32_t i = 0; i < count; i++) {
    const Contact contact = {i / 6, i / 2, .range = (uint16_t)(i % 2)};
    const int run = g_rand_int_range(random, 0, run_count);

    array_push(&wanted, contact);
    array_push(&lists[run], contact);
    if (run + 1 < run_count && g_rand_int_range(random, 0, 20) == 0)
      array_push(&lists[run + 1], contact);
  }
  for (int run = 0; run < run_count; run++)
    if (lists[run].count > 0)
      array_push(&merger.runs, (ContactRun){lists[run].items, lists[run].count});
  contact_merger_run(&merger, pool, &merged);
  g_assert_cmpmem(merged.items, merged.count * sizeof(Contact), wanted.items,
                  count * sizeof(Contact));
  for (int run = 0; run < run_count; run++)
    array_clear(&lists[run]);
  contact_merger_clear(&merger);
  array_clear(&wanted);
  array_clear(&merged);
}

static void test_runs_are_merged(void)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(3);
  ThreadPool *pool = thread_pool_new(3);

  for (int runs = 1; runs <= 9; runs++)
    for (uint32_t count = 1; count <= 10000; count *= 10)
      merge_some(random, pool, count, runs);
  thread_pool_free(pool);
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/shortcuts/sketches-agree-with-hulls", test_sketches_agree_with_hulls);
  g_test_add_func("/shortcuts/pairs-are-sorted", test_pairs_are_sorted);
  g_test_add_func("/shortcuts/runs-are-merged", test_runs_are_merged);
  return g_test_run();
}
