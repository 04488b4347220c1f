/* A horde of circles that all walk to one point. */
#include "measure.h"
#include "motion.h"
#include "rigid.h"

#include <math.h>

enum { HORDE = 10000, HORDE_TICKS = 300, WIDTH = 8, SPACING = 11 };

/* How far each may start from its place in the grid, along each axis. */
#define JITTER 1.0

/* A square grid about the origin, row by row. */
static GArray *starts(unsigned count)
{
  g_autoptr(GRand) random = g_rand_new_with_seed((guint32)motion_seed);
  GArray *all = g_array_sized_new(FALSE, FALSE, sizeof(CaromVec), count);
  unsigned side = (unsigned)ceil(sqrt(count));
  double middle = (side - 1) / 2.0;

  for (unsigned i = 0; i < count; i++) {
    unsigned column = i % side, row = i / side;
    CaromVec at = {(column - middle) * SPACING, (row - middle) * SPACING};

    at.x += g_rand_double_range(random, -JITTER, JITTER);
    at.y += g_rand_double_range(random, -JITTER, JITTER);
    g_array_append_val(all, at);
  }
  return all;
}

static CaromScenario *load(const GArray *bats)
{
  g_autoptr(GString) yaml = g_string_new(NULL);

  g_string_printf(yaml,
                  "ticks: %d\n"
                  "types: {bat: {shape: {circle: %d}}, hero: {shape: {circle: 1}}}\n"
                  "rules:\n"
                  "  - {for: bat, use: steer, with: {toward: hero, speed: 1}}\n"
                  "  - {between: [bat, bat], use: crowd}\n"
                  "objects:\n",
                  HORDE_TICKS, WIDTH / 2);
  for (unsigned i = 0; i < bats->len; i++) {
    g_string_append(yaml, "  - {type: bat");
    workload_write_point(yaml, "at", g_array_index(bats, CaromVec, i));
    g_string_append(yaml, "}\n");
  }
  g_string_append(yaml, "  - {type: hero}\n");
  return measure_load(yaml);
}

static CaromVec toward_the_centre(unsigned mover G_GNUC_UNUSED, CaromVec at,
                                  CaromVec velocity G_GNUC_UNUSED)
{
  double distance = MAX(sqrt(at.x * at.x + at.y * at.y), 1);

  return (CaromVec){-at.x / distance, -at.y / distance};
}

static int compare_x(const void *a, const void *b)
{
  double first = ((const CaromVec *)a)->x, second = ((const CaromVec *)b)->x;

  return (first > second) - (first < second);
}

/* The mean of each one's deepest overlap, as a share of its width. */
static double mean_overlap(const GArray *centres)
{
  g_autoptr(GArray) sorted = g_array_copy((GArray *)centres);
  g_autofree double *deepest = g_new0(double, centres->len);
  const CaromVec *at = &g_array_index(sorted, CaromVec, 0);
  double sum = 0;

  g_array_sort(sorted, compare_x);
  for (unsigned i = 0; i < sorted->len; i++) {
    for (unsigned k = i + 1; k < sorted->len && at[k].x - at[i].x < WIDTH; k++) {
      double depth = WIDTH - hypot(at[k].x - at[i].x, at[k].y - at[i].y);

      deepest[i] = MAX(deepest[i], depth);
      deepest[k] = MAX(deepest[k], depth);
    }
    sum += deepest[i];
  }
  return sum / WIDTH / sorted->len;
}

static void print_quality(const char *whose, const GArray *before_last, const GArray *last)
{
  double distance = 0, travel = 0;

  for (unsigned i = 0; i < last->len; i++) {
    CaromVec was = g_array_index(before_last, CaromVec, i), at = g_array_index(last, CaromVec, i);

    distance += hypot(at.x, at.y);
    travel += hypot(at.x - was.x, at.y - was.y);
  }
  g_print("  %-9s means at the end: deepest overlap %.1f%% of a width, distance %.1f, speed %.3f\n",
          whose, 100 * mean_overlap(last), distance / last->len, travel / last->len);
}

static void print_our_quality(CaromScenario *scenario, unsigned count)
{
  g_autoptr(CaromWorld) world = carom_world_new(scenario);

  measure_ticks(world, HORDE_TICKS - 1);

  g_autoptr(GArray) before_last = measure_centres(world, count);

  measure_ticks(world, 1);

  g_autoptr(GArray) last = measure_centres(world, count);

  print_quality("Carom", before_last, last);
}

void bench_horde(void)
{
  g_autoptr(GArray) bats = starts(HORDE);
  g_autoptr(CaromScenario) scenario = load(bats);
  Rigid scene = {bats,
                 .size = WIDTH,
                 .round = true,
                 .steer = toward_the_centre,
                 .ticks = HORDE_TICKS,
                 .trial_ticks = HORDE_TICKS};
  g_auto(RigidRun) peer = motion_alone ? (RigidRun){0} : rigid_run_best(&scene);

  measure_against("horde, 10000", scenario, peer.seconds, peer.index);
  print_our_quality(scenario, HORDE);
  if (peer.last)
    print_quality("Chipmunk", peer.before_last, peer.last);
}

void bench_big_horde(void)
{
  g_autoptr(GArray) few = starts(HORDE);
  g_autoptr(GArray) many = starts(10 * HORDE);
  g_autoptr(CaromScenario) small = load(few);
  g_autoptr(CaromScenario) large = load(many);
  double small_seconds = INFINITY, large_seconds = INFINITY;

  for (unsigned round = 0; round < ROUNDS; round++) {
    small_seconds = fmin(small_seconds, measure_run(small, 1).cpu_seconds);
    large_seconds = fmin(large_seconds, measure_run(large, 1).cpu_seconds);
  }
  measure_report("horde of 100000, against 10000", large_seconds, small_seconds,
                 large_seconds / small_seconds, "times the time");
  print_our_quality(large, 10 * HORDE);
}
