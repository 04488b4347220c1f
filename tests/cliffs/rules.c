/* Cliffs in what a file says: its types, rules, settings and expectations. */
#include "cliff.h"

static void write_types(GString *yaml, const char *prefix, unsigned count)
{
  for (unsigned i = 0; i < count; i++)
    g_string_append_printf(yaml, "  %s%u: {shape: {circle: 1}}\n", prefix, i);
}

/* `count` objects of each of some types. */
static void write_gases(GString *yaml, const char *prefix, unsigned types, unsigned count,
                        unsigned side)
{
  for (unsigned i = 0; i < types; i++) {
    g_autofree char *type = g_strdup_printf("%s%u", prefix, i);

    write_gas(yaml, type, count, side);
  }
}

static void many_types(GString *yaml, unsigned count, bool hard)
{
  const unsigned types = hard ? 100 : 1;

  g_string_append(yaml, "ticks: 20\nrules: [{between: [any, any], use: tally}]\ntypes:\n");
  write_types(yaml, "t", types);
  g_string_append(yaml, "objects:\n");
  write_gases(yaml, "t", types, count / types, gas_side(count));
}

const Cliff rule_cliffs[] = {
    {"many-types", "a gas of 100 types, against one", many_types, 100000, 1000, 1.5},
    {0},
};
