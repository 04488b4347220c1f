/* Cliffs in where things are, what shape they have, and how they move. */
#include "cliff.h"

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

const Cliff space_cliffs[] = {
    {"far-off", "a gas 1e9 from the origin, against at it", far_off, 100000, 1000, 1.5},
    {0},
};
