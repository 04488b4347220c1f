/* What a large level costs when nearly all of it lies still. */
#include "measure.h"
#include "motion.h"

#include <math.h>

enum { TILE = 16, STOREY = 64, ROOM = 100, ROOMS = 10, MOVERS = 2 * ROOMS };
enum { WARM_UP = 50, SAMPLES = 400 };

typedef enum { A_TICK, A_SNAPSHOT, A_DEATH, COSTS } Cost;

/* Ten floors of a hundred tiles, each with a walker and a ball, and any further floors below. */
static CaromScenario *load_level(unsigned floors, unsigned columns)
{
  g_autoptr(GString) yaml = g_string_new(NULL);

  g_string_printf(yaml,
                  "ticks: 10000\n"
                  "types:\n"
                  "  walker: {shape: {box: [12, 12]}, velocity: [1, 0]}\n"
                  "  ball: {shape: {circle: 4}, velocity: [1, 0]}\n"
                  "  tile: {shape: {box: [%d, %d]}, props: {mass: 0}}\n"
                  "rules:\n"
                  "  - {for: [walker, ball], use: force, with: {along: [0, 0.5]}}\n"
                  "  - {between: [walker, tile], use: solid, with: {up: [0, -1]}}\n"
                  "  - {between: [ball, tile], use: bounce}\n"
                  "objects:\n"
                  "  - {type: walker, at: [20, -14], grid: {columns: 1, rows: %d, step: [0, %d]}}\n"
                  "  - {type: ball, at: [50, -40], grid: {columns: 1, rows: %d, step: [0, %d]}}\n"
                  "  - {type: tile, grid: {columns: %u, rows: %u, step: [%d, %d]}}\n",
                  TILE, TILE, ROOMS, STOREY, ROOMS, STOREY, columns, floors, TILE, STOREY);
  return measure_load(yaml);
}

/* Tiles from all over the level, but from the last 40 of each floor, which nothing reaches. */
static CaromId doomed_tile(unsigned sample, unsigned floors, unsigned columns)
{
  unsigned storey = sample % ROOMS * (floors / ROOMS), column = columns - 1 - sample / ROOMS;

  return MOVERS + 1 + storey * columns + column;
}

static double mean_seconds(CaromScenario *scenario, unsigned floors, unsigned columns, Cost cost)
{
  g_autoptr(CaromWorld) world = carom_world_new(scenario);
  g_autoptr(CaromSnapshot) latest = NULL;
  double seconds = 0;

  carom_world_set_threads(world, 1);
  measure_ticks(world, WARM_UP);
  if (cost == A_SNAPSHOT)
    latest = carom_world_snapshot(world);

  for (unsigned sample = 0; sample < SAMPLES; sample++) {
    if (cost == A_SNAPSHOT)
      measure_ticks(world, 1);

    double start = clock_seconds();

    if (cost == A_DEATH && !carom_world_kill(world, doomed_tile(sample, floors, columns), NULL))
      measure_fail("a tile would not die");
    if (cost == A_SNAPSHOT) {
      CaromSnapshot *next = carom_world_snapshot(world);

      carom_snapshot_free(latest);
      latest = next;
    } else {
      measure_ticks(world, 1);
    }
    seconds += clock_seconds() - start;
  }
  return seconds / SAMPLES;
}

void bench_tiles(void)
{
  static const char *const names[COSTS] = {"a tick", "a snapshot", "a tile's death"};
  g_autoptr(CaromScenario) small = load_level(ROOMS, ROOM);
  g_autoptr(CaromScenario) large = load_level(1000, 1000);

  for (Cost cost = A_TICK; cost < COSTS; cost++) {
    g_autofree char *what = g_strdup_printf("%s, 1000000 tiles against 1000", names[cost]);
    double few = INFINITY, many = INFINITY;

    for (unsigned round = 0; round < ROUNDS; round++) {
      few = fmin(few, mean_seconds(small, ROOMS, ROOM, cost));
      many = fmin(many, mean_seconds(large, 1000, 1000, cost));
    }
    measure_report(what, many, few, many / few, "times the time");
  }
}

/* ---- Rays ------------------------------------------------------------------------------------ */

enum { SIDE = 500, RAYS = 100 };

/* Rays that list every tile on their way, from one side of the level to the other. */
static double ray_seconds(CaromWorld *world, bool diagonal, unsigned *met)
{
  double start = clock_seconds(), across = (SIDE - 1) * TILE;

  for (unsigned i = 0; i < RAYS; i++) {
    double y = 0.3 + i * 0.07 + (diagonal ? 0 : across / 2);
    g_autoptr(GArray) finds = carom_world_ray(world, "tile", (CaromVec){0, y},
                                              (CaromVec){across, diagonal ? y + across : y});

    *met = finds->len;
  }
  return (clock_seconds() - start) / RAYS;
}

void bench_rays(void)
{
  g_autoptr(GString) yaml = g_string_new(NULL);

  g_string_printf(yaml,
                  "types: {tile: {shape: {box: [%d, %d]}}}\n"
                  "objects: [{type: tile, grid: {columns: %d, rows: %d, step: [%d, %d]}}]\n",
                  TILE, TILE, SIDE, SIDE, TILE, TILE);

  g_autoptr(CaromScenario) scenario = measure_load(yaml);
  g_autoptr(CaromWorld) world = carom_world_new(scenario);
  double level = INFINITY, diagonal = INFINITY;
  unsigned on_level = 0, on_diagonal = 0;

  measure_ticks(world, 1);
  for (unsigned round = 0; round < ROUNDS; round++) {
    level = fmin(level, ray_seconds(world, false, &on_level));
    diagonal = fmin(diagonal, ray_seconds(world, true, &on_diagonal));
  }

  g_autofree char *note =
      g_strdup_printf("times the time; they meet %u and %u tiles", on_diagonal, on_level);

  measure_report("a diagonal ray, against a level one", diagonal, level, diagonal / level, note);
}
