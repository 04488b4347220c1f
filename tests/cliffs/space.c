/* Cliffs in where things are, what shape they have, and how they move. */
#include "cliff.h"

#include <math.h>

static void far_off(GString *yaml, unsigned count, bool hard)
{
  const unsigned from = hard ? 1000000000 : 0, to = from + gas_side(count);

  g_string_append_printf(
      yaml,
      "ticks: 20\n"
      "types: {a: {shape: {circle: 1}}}\n"
      "rules: [{between: [a, a], use: tally}]\n"
      "objects: [{type: a, scatter: {count: %u, area: [%u, %u, %u, %u], speed: 0.3}}]\n",
      count, from, from, to, to);
}

static void write_walls(GString *yaml, unsigned count, int angle, const char *between)
{
  const unsigned side = gas_side(count);

  g_string_append_printf(
      yaml,
      "ticks: 20\n"
      "types: {dot: {shape: {circle: 1}}, wall: {shape: {box: [%u, 0.2]}, angle: %d}}\n"
      "rules: [{between: %s, use: tally}]\n"
      "objects:\n",
      side * 9 / 5, angle, between);
  write_gas(yaml, "dot", count, side);
  g_string_append_printf(yaml, "- {type: wall, scatter: {count: 30, area: [0, 0, %u, %u]}}\n", side,
                         side);
}

static void diagonal_walls(GString *yaml, unsigned count, bool hard)
{
  write_walls(yaml, count, hard ? 45 : 0, "[dot, wall]");
}

static void diagonal_walls_among_all(GString *yaml, unsigned count, bool hard)
{
  write_walls(yaml, count, hard ? -30 : 0, "[any, any]");
}

static void diagonal_shots(GString *yaml, unsigned count, bool hard)
{
  const unsigned side = gas_side(count);

  g_string_append_printf(
      yaml,
      "ticks: 20\n"
      "world: {size: [%u, %u], edges: wrap}\n"
      "types: {dot: {shape: {circle: 1}}, shot: {shape: {circle: 0.1}, velocity: %s}}\n"
      "rules: [{between: [dot, shot], use: tally}]\n"
      "objects:\n"
      "- {type: shot, scatter: {count: %u, area: [0, 0, %u, %u]}}\n",
      side, side, hard ? "[-60, 80]" : "[100, 0]", count / 50, side, side);
  write_gas(yaml, "dot", count, side);
}

static void convoy(GString *yaml, unsigned across, bool hard)
{
  g_string_append_printf(yaml,
                         "ticks: 20\n"
                         "types: {ship: {shape: {circle: 1}, velocity: %s}}\n"
                         "rules: [{between: [ship, ship], use: tally}]\n"
                         "objects: [{type: ship, grid: {rows: %u, columns: %u, step: [3, 3]}}]\n",
                         hard ? "[100, 100]" : "[0.1, 0.1]", across, across);
}

/* The same objects either way: radii from 0.5 to 8, and ten of 200. */
static void giants_last(GString *yaml, unsigned count, bool hard)
{
  enum { GIANTS = 10 };
  const int side = (int)sqrt((36.0 * count + GIANTS * G_PI * 200 * 200) * 10);
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  g_autoptr(GString) last = g_string_new(NULL);

  g_string_append(yaml, "ticks: 20\n"
                        "types: {a: {shape: {circle: 1}, velocity: [0.2, 0.1]}}\n"
                        "rules: [{between: [a, a], use: tally}]\n"
                        "objects:\n");
  for (unsigned i = 0; i < count; i++) {
    const bool is_giant = i < GIANTS;
    const int x = g_rand_int_range(random, 0, side), y = g_rand_int_range(random, 0, side);
    const int hundredths = is_giant ? 20000 : (int)(50 * pow(16, g_rand_double(random)));

    g_string_append_printf(is_giant && hard ? last : yaml,
                           "  - {type: a, at: [%d, %d], scale: %d.%02d}\n", x, y, hundredths / 100,
                           hundredths % 100);
  }
  g_string_append(yaml, last->str);
}

const Cliff space_cliffs[] = {
    {"far-off", "a gas 1e9 from the origin, against at it", far_off, 100000, 1000, 1.5},
    {"diagonal-walls", "long thin walls at 45 degrees, against level", diagonal_walls, 10000, 2000,
     3},
    {"diagonal-among-all", "the same at -30 where all meet all", diagonal_walls_among_all, 10000,
     2000, 3},
    {"diagonal-shots", "fast shots on a slant, against level", diagonal_shots, 10000, 3000, 3},
    {"convoy", "many that move fast together, against slowly", convoy, 100, 30, 3},
    {"giants-last", "mixed sizes with the giants listed last, against first", giants_last, 100000,
     3000, 1.25},
    {0},
};
