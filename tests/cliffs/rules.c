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

static void each_with_any(GString *yaml, unsigned size, bool hard)
{
  const unsigned types = grown(size, hard);

  g_string_append(yaml, "ticks: 10\ntypes:\n");
  write_types(yaml, "t", types);
  g_string_append(yaml, "rules:\n");
  for (unsigned i = 0; i < types; i++)
    g_string_append_printf(yaml, "- {between: [t%u, any], use: tally}\n", i);
  g_string_append(yaml, "objects:\n");
  write_gases(yaml, "t", types, 5, gas_side(5 * types));
}

/* Entries that change, add, remove and rename objects. */
static void settings(GString *yaml, unsigned size, bool hard)
{
  const unsigned count = grown(size, hard);

  g_string_append(yaml, "types: {a: {shape: {circle: 1}, ghost: true}}\nobjects:\n");
  for (unsigned i = 0; i < count; i++)
    g_string_append_printf(yaml, "- {type: a, name: n%u}\n", i);
  g_string_append(yaml, "set:\n");
  for (unsigned i = 0; i < count; i++)
    g_string_append_printf(yaml, "- objects.n%u.angle=5\n- 'objects.%u={type: a, name: m%u}'\n", i,
                           count + i + 1, i);
  for (unsigned i = 0; i < count; i += 10)
    g_string_append_printf(yaml, "- objects.n%u=null\n- objects.m%u.name=k%u\n", i, i, i);
}

/* Each type spawns the next. The rules for a half come last first, and the rest in no order. */
static void spawn_cycle(GString *yaml, unsigned size, bool hard)
{
  const unsigned types = grown(size, hard), half = types / 2;

  g_string_append(yaml, "objects: [{type: t0}]\ntypes:\n");
  write_types(yaml, "t", types);
  g_string_append(yaml, "rules:\n- {between: [any, any], use: tally}\n");
  for (unsigned i = 0; i < types; i++) {
    const unsigned type = i < half ? half - 1 - i : half + i * 7919 % (types - half);

    g_string_append_printf(yaml, "- {for: t%u, use: spawn-on-death, with: {spawn: t%u}}\n", type,
                           (type + 1) % types);
  }
}

/* A gas of 25 types, with an expectation on the contacts of one pair of them, or of each. */
static void expectations(GString *yaml, unsigned count, bool hard)
{
  enum { TYPES = 25 };

  g_string_append(yaml, "ticks: 50\nrules: [{between: [any, any], use: tally}]\ntypes:\n");
  write_types(yaml, "t", TYPES);
  g_string_append(yaml, "objects:\n");
  write_gases(yaml, "t", TYPES, count / TYPES, gas_side(count / 3));
  g_string_append(yaml, "expect:\n");
  for (unsigned i = 0; i < (hard ? 600 : 1); i++)
    g_string_append_printf(yaml, "- {events: begin, where: {a: t%u, b: t%u}, is: {min: 0}}\n",
                           i / TYPES, i % TYPES);
}

/* Two teams stand apart, so each soldier has many teammates nearer than any foe. */
static void write_armies(GString *yaml, unsigned count, const char *rule)
{
  const unsigned side = gas_side(count);

  g_string_append_printf(
      yaml,
      "ticks: 10\n"
      "types:\n"
      "  red: {shape: {circle: 1}, tags: [soldier], team: left}\n"
      "  blue: {shape: {circle: 1}, tags: [soldier], team: right}\n"
      "  shot: {shape: {circle: 0.1}, lifetime: 2}\n"
      "rules: [%s]\n"
      "objects:\n"
      "- {type: blue, scatter: {count: %u, area: [%u, 0, %u, %u], speed: 0.3}}\n",
      rule, count, 2 * side, 3 * side, side);
  write_gas(yaml, "red", count, side);
}

static void aiming(GString *yaml, unsigned size, bool hard)
{
  write_armies(
      yaml, grown(size, hard),
      "{for: soldier, use: emit, with: {spawn: shot, aim: soldier, speed: 1, face: true}}");
}

static void steering(GString *yaml, unsigned size, bool hard)
{
  write_armies(yaml, grown(size, hard), "{for: red, use: steer, with: {toward: blue, speed: 1}}");
}

enum { RANGES = 25 };

/* A few towers of each of many types look at a crowd, or at everything. The one range of the plain
 * scene makes about as many contacts as the many. */
static void write_towers(GString *yaml, unsigned count, const char *seen, double step)
{
  g_string_append(yaml, "ticks: 20\ntypes:\n  a: {shape: {circle: 1}}\n");
  write_types(yaml, "z", RANGES);
  g_string_append(yaml, "rules:\n");
  for (int i = 0; i < RANGES; i++)
    g_string_append_printf(yaml, "- {between: [z%d, %s], use: tally, within: %de-2}\n", i, seen,
                           (int)(600 + 100 * step * (2 * i - RANGES + 1) / 2));
  g_string_append(yaml, "objects:\n");
  write_gas(yaml, "a", count, gas_side(count));
  write_gases(yaml, "z", RANGES, count / 2500, gas_side(count));
}

static void ranges(GString *yaml, unsigned count, bool hard)
{
  write_towers(yaml, count, "a", hard ? 0.1 : 0);
}

static void ranges_of_any(GString *yaml, unsigned count, bool hard)
{
  write_towers(yaml, count, "any", hard ? 0.5 : 0);
}

const Cliff rule_cliffs[] = {
    {"many-types", "a gas of 100 types, against one", many_types, 100000, 1000, 1.5},
    {"ranges", "25 ranges from 4.8 to 7.2, against one", ranges, 100000, 5000, 2},
    {"ranges-of-any", "25 ranges from 0 to 12 on any, against one", ranges_of_any, 100000, 5000, 2},
    {"each-with-any", "4000 [tN, any] rules, against 400", each_with_any, 400, 40, IN_STEP,
     .loading = true},
    {"settings", "ten times the objects and `set` entries", settings, 1000, 50, IN_STEP,
     .checking = true},
    {"spawn-cycle", "checking a cycle of 4000, against 400", spawn_cycle, 400, 100, IN_STEP,
     .checking = true},
    {"expectations", "600 expectations with `where`, against 1", expectations, 20000, 1500, 2},
    {"aiming", "ten times the soldiers, aiming far off", aiming, 1000, 100, 20},
    {"steering", "ten times the soldiers, steering far off", steering, 1000, 100, 20},
    {0},
};
