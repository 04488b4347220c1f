/* Each feature at ten times its usual size, against that size. */
#include "cliff.h"

static void bouncing(GString *yaml, unsigned size, bool hard)
{
  const unsigned count = grown(size, hard);

  g_string_append(yaml, "ticks: 20\n"
                        "types: {a: {shape: {circle: 1}}}\n"
                        "rules: [{between: [a, a], use: bounce}]\n"
                        "objects:\n");
  write_gas(yaml, "a", count, gas_side(count));
}

const Cliff feature_cliffs[] = {
    {"bounce", "ten times the bouncing balls", bouncing, 2000, 100, IN_STEP},
    {0},
};
