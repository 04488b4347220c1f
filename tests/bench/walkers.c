/* Boxes that walk under gravity along floors of tiles. */
#include "measure.h"
#include "motion.h"
#include "rigid.h"

#include <math.h>

enum { FLOORS = 100, COLUMNS = 1000, TILE = 16, STOREY = 64 };
enum { WALKERS = 10000, WALKER = 12, WALK_TICKS = 300 };

#define GRAVITY 0.5

/* To the right and the left in turn, at 1 to 2. */
static double pace_of(unsigned walker)
{
  return (walker % 2 ? -1 : 1) * (1 + walker % 11 / 10.0);
}

static CaromVec walk(unsigned walker, CaromVec at G_GNUC_UNUSED, CaromVec velocity)
{
  return (CaromVec){pace_of(walker), velocity.y};
}

static double standing_y(unsigned walker)
{
  unsigned storey = walker / (WALKERS / FLOORS);

  return storey * STOREY - (TILE + WALKER) / 2.0;
}

/* Each starts a little above its floor, and too far from the ends to walk off. */
static GArray *starts(void)
{
  g_autoptr(GRand) random = g_rand_new_with_seed((guint32)motion_seed);
  GArray *all = g_array_sized_new(FALSE, FALSE, sizeof(CaromVec), WALKERS);
  double margin = 2 * WALK_TICKS + TILE;

  for (unsigned i = 0; i < WALKERS; i++) {
    CaromVec at = {g_rand_double_range(random, margin, COLUMNS * TILE - margin)};

    at.y = standing_y(i) - g_rand_double_range(random, 0, TILE);
    g_array_append_val(all, at);
  }
  return all;
}

static GArray *tiles(void)
{
  GArray *all = g_array_sized_new(FALSE, FALSE, sizeof(CaromVec), FLOORS * COLUMNS);

  for (unsigned storey = 0; storey < FLOORS; storey++)
    for (unsigned column = 0; column < COLUMNS; column++)
      g_array_append_vals(all, &(CaromVec){column * TILE, storey * STOREY}, 1);
  return all;
}

static CaromScenario *load(const GArray *walkers)
{
  g_autoptr(GString) yaml = g_string_new(NULL);

  g_string_printf(yaml,
                  "ticks: %d\n"
                  "types: {walker: {shape: {box: [%d, %d]}}, tile: {shape: {box: [%d, %d]}}}\n"
                  "rules:\n"
                  "  - {for: walker, use: force, with: {along: [0, " G_STRINGIFY(
                      GRAVITY) "]}}\n"
                               "  - {between: [walker, tile], use: solid, with: {up: [0, -1]}}\n"
                               "objects:\n",
                  WALK_TICKS, WALKER, WALKER, TILE, TILE);
  for (unsigned i = 0; i < walkers->len; i++) {
    g_string_append(yaml, "  - {type: walker");
    workload_write_point(yaml, "at", g_array_index(walkers, CaromVec, i));
    workload_write_point(yaml, "velocity", (CaromVec){pace_of(i), 0});
    g_string_append(yaml, "}\n");
  }
  g_string_append_printf(yaml, "  - {type: tile, grid: {columns: %d, rows: %d, step: [%d, %d]}}\n",
                         COLUMNS, FLOORS, TILE, STOREY);
  return measure_load(yaml);
}

/* Those that are further than `allowance` from where a free walk along their floor would end. */
static unsigned count_snagged(const GArray *first, const GArray *last, double allowance)
{
  unsigned snagged = 0;

  for (unsigned i = 0; i < WALKERS; i++) {
    CaromVec from = g_array_index(first, CaromVec, i), to = g_array_index(last, CaromVec, i);

    snagged += hypot(to.x - from.x - WALK_TICKS * pace_of(i), to.y - standing_y(i)) > allowance;
  }
  return snagged;
}

void bench_walkers(void)
{
  g_autoptr(GArray) walkers = starts();
  g_autoptr(GArray) floors = tiles();
  g_autoptr(CaromScenario) scenario = load(walkers);
  g_autoptr(CaromWorld) world = carom_world_new(scenario);
  Rigid scene = {walkers, floors, WALKER, TILE, false, GRAVITY, walk, WALK_TICKS, WALK_TICKS / 10};
  g_auto(RigidRun) peer = motion_alone ? (RigidRun){0} : rigid_run_best(&scene);

  measure_against("walkers, 10000", scenario, peer.seconds, peer.index);
  measure_ticks(world, WALK_TICKS);

  g_autoptr(GArray) ends = measure_centres(world, WALKERS);

  if (count_snagged(walkers, ends, 1e-6) > 0)
    measure_fail("a walker snagged");
  g_print("  Carom     no walker snagged\n");
  if (peer.last)
    g_print("  Chipmunk  %u ended over a tile short\n", count_snagged(walkers, peer.last, TILE));
}
