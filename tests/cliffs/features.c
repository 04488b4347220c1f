/* Each feature at ten times its usual size, against that size. One whose work a world does not
 * count has no size for the test. */
#include "cliff.h"

#include <math.h>

static void replace_number(GString *text, const char *name, unsigned number)
{
  g_autofree char *digits = g_strdup_printf("%u", number);

  g_string_replace(text, name, digits, 0);
}

/* In a pattern $N is the size, $FEW a twentieth of it, $ROOT its square root, and $SIDE the side of
 * a gas of so many. A line after a `*` comes $N times, with $I counting from 0. */
static void expand(GString *yaml, const char *pattern, unsigned size)
{
  g_auto(GStrv) lines = g_strsplit(pattern, "\n", -1);

  for (char **line = lines; *line; line++) {
    const bool repeats = **line == '*';
    g_autoptr(GString) text = g_string_new(*line + repeats);
    g_autoptr(GString) copy = g_string_new(NULL);

    replace_number(text, "$N", size);
    replace_number(text, "$FEW", size / 20);
    replace_number(text, "$ROOT", (unsigned)lround(sqrt(size)));
    replace_number(text, "$SIDE", gas_side(size));
    for (unsigned i = 0; i < (repeats ? size : 1); i++) {
      replace_number(g_string_assign(copy, text->str), "$I", i);
      g_string_append_printf(yaml, "%s\n", copy->str);
    }
  }
}

#define SCENE(name, pattern)                                                                       \
  static void name(GString *yaml, unsigned size, bool hard)                                        \
  {                                                                                                \
    expand(yaml, "ticks: 20\n" pattern, grown(size, hard));                                        \
  }

#define DOT "shape: {circle: 1}"
#define CRATE "shape: {box: [2, 2]}"
#define GAS "scatter: {count: $N, area: [0, 0, $SIDE, $SIDE], speed: 0.3}"
#define SOME "scatter: {count: $FEW, area: [0, 0, $SIDE, $SIDE]}"
#define SQUARE(step) "grid: {columns: $ROOT, rows: $ROOT, step: " step "}"
#define FALLS "{for: a, use: force, with: {along: [0, 0.1]}}"
#define STANDS(on) "{between: [a, " on "], use: solid, with: {up: [0, -1]}}"

/* clang-format off */

/* ---- Parts and turns ------------------------------------------------------------------------- */

SCENE(families,
      "types: {a: {" DOT ", spin: 5, parts: [{type: b, at: [2, 0]}]}, b: {" DOT "}}\n"
      "rules: [{between: [any, any], use: tally}]\n"
      "objects: [{type: a, " GAS "}]")

SCENE(one_family,
      "types: {a: {" DOT ", velocity: [0.1, 0], health: 1e9}, b: {" DOT "}, c: {" DOT "}}\n"
      "rules: [{for: b, use: relay}, {between: [c, b], use: damage, with: {every: 1}},\n"
      "        {for: b, use: modify, with: {health: -1}, chance: 0.05}]\n"
      "objects: [{type: a, name: top}, {type: b, parent: top, " SQUARE("[3, 3]") "},\n"
      "          {type: c, " SQUARE("[3, 3]") "}]")

SCENE(becoming_with_parts,
      "rules: [{for: a, use: become, with: {into: c}}, {for: c, use: become, with: {into: a}}]\n"
      "objects: [{type: a}]\n"
      "types:\n"
      "  b: {" DOT "}\n"
      "  a:\n"
      "    " DOT "\n"
      "    parts: &parts\n"
      "*    - {type: b, at: [$I, 3]}\n"
      "  c: {" DOT ", parts: *parts}")

SCENE(swings,
      "types: {a: {" DOT "}, b: {" DOT ", lifetime: 3, orbit: 20}}\n"
      "rules: [{for: a, use: emit, with: {spawn: b, attach: true, offset: 2, every: 4}},\n"
      "        {between: [a, b], use: tally}]\n"
      "objects: [{type: a, " GAS "}]")

SCENE(turns,
      "world: {sweep-turns: true}\n"
      "types: {a: {shape: {box: [3, 1]}, spin: 9}}\n"
      "rules: [{between: [a, a], use: tally}]\n"
      "objects: [{type: a, " GAS "}]")

/* ---- Formulas -------------------------------------------------------------------------------- */

SCENE(means,
      "types: {a: {" DOT ", health: 1e9, props: {p: 1}}, b: {" DOT ", lifetime: 2}}\n"
      "rules: [{for: a, use: force, with: {along: ['(mean(a, x) - x) / 1e6', 0]}},\n"
      "        {for: a, use: modify, with: {health: '-mean(a, p)'}},\n"
      "        {for: a, use: emit, with: {spawn: b, speed: 'mean(a, p)', every: 10}},\n"
      "        {between: [a, a], use: damage, with: {amount: 'mean(a, p)'}}]\n"
      "objects: [{type: a, " GAS "}]")

SCENE(measures,
      "types: {a: {" DOT "}}\n"
      "objects: [{type: a, scatter: {count: 100, area: [0, 0, 99, 99], speed: 1}}]\n"
      "measure:\n"
      "*  m$I: mean(a, x) + $I")

/* ---- Seeing and moving ----------------------------------------------------------------------- */

SCENE(sight,
      "types: {a: {" DOT "}, b: {" DOT "}, wall: {shape: {box: [4, 1]}}, shot: {" DOT ", lifetime: 1}}\n"
      "rules: [{for: a, use: emit, with: {spawn: shot, aim: b, range: 30, blocked-by: wall}},\n"
      "        {for: b, use: steer, with: {toward: a, speed: 0.1, range: 30, blocked-by: wall}}]\n"
      "objects: [{type: a, " GAS "}, {type: b, " GAS "}, {type: wall, " SOME "}]")

SCENE(bouncing,
      "types: {a: {" DOT "}}\n"
      "rules: [{between: [a, a], use: bounce}]\n"
      "objects: [{type: a, " GAS "}]")

SCENE(resting,
      "types: {a: {" DOT "}, floor: {shape: {box: [1e5, 2]}, props: {mass: 0}}}\n"
      "rules: [" FALLS ", {between: [a, any], use: bounce, with: {restitution: 0.3}}]\n"
      "objects: [{type: floor, at: [0, 2]}, {type: a, grid: {columns: $N, rows: 3, step: [2, -2]}}]")

SCENE(crowd,
      "types: {a: {shape: {circle: 2.5}}, hero: {" DOT "}, wall: {shape: {box: [4, 4]}}}\n"
      "rules: [{for: a, use: steer, with: {toward: hero}}, {between: [a, a], use: crowd},\n"
      "        {between: [a, wall], use: solid}]\n"
      "objects: [{type: a, " GAS "}, {type: hero}, {type: wall, " SOME "}]")

SCENE(shoving,
      "types: {a: {" CRATE "}, hero: {" CRATE "}}\n"
      "rules: [{for: hero, use: force, with: {along: [0.1, 0]}},\n"
      "        {between: [any, a], use: solid, with: {push: true}}]\n"
      "objects: [{type: hero, at: [-2, 0]}, {type: a, grid: {columns: $N, step: [2, 0]}}]")

SCENE(stack,
      "types: {a: {" CRATE "}, floor: {shape: {box: [200, 2]}}}\n"
      "rules: [" FALLS ", " STANDS("any") "]\n"
      "objects: [{type: floor, at: [0, 2]}, {type: a, grid: {columns: 10, rows: $N, step: [3, -2]}}]")

SCENE(lift,
      "types: {a: {" CRATE "}, lift: {shape: {box: [1e5, 2]}, velocity: [0.1, -0.2]}}\n"
      "rules: [" FALLS ", " STANDS("lift") "]\n"
      "objects: [{type: lift, at: [0, 2]}, {type: a, grid: {columns: $N, step: [3, 0]}}]")

SCENE(patrols,
      "types: {a: {" CRATE "}, ledge: {shape: {box: [8, 2]}}}\n"
      "rules: [" FALLS ", {for: a, use: route, with: {patrol: left, ground: ledge}}, " STANDS("ledge") "]\n"
      "objects: [{type: ledge, at: [0, 2], " SQUARE("[12, 9]") "}, {type: a, " SQUARE("[12, 9]") "}]")

SCENE(long_outline,
      "rules: [" FALLS ", " STANDS("ground") "]\n"
      "objects: [{type: ground}, {type: a, at: [0, -3], grid: {columns: $N, step: [4, 0]}}]\n"
      "types:\n"
      "  a: {" DOT "}\n"
      "  ground:\n"
      "    scale: 4\n"
      "    shape:\n"
      "*    - {capsule: [1, 0.1], offset: [$I, 0]}")

/* ---- Living and dying ------------------------------------------------------------------------ */

SCENE(effects,
      "types: {a: {" DOT ", health: 1e9}}\n"
      "rules: [{between: [a, a], use: damage, with: {kind: sting}},\n"
      "        {between: [a, a], use: force, within: 3, with: {pull: 0.001}},\n"
      "        {for: a, use: status, with: {kinds: sting, ticks: 9, damage: 1, slow: 0.1}},\n"
      "        {for: a, use: resist, with: {shield: 2, regen: 0.1}}]\n"
      "objects: [{type: a, " GAS "}]")

SCENE(checkpoints,
      "types: {a: {" DOT ", lifetime: 3}, flag: {" DOT ", ghost: true}}\n"
      "rules: [{for: a, use: respawn, with: {at: flag, clear: 1, of: flag}}]\n"
      "objects: [{type: a, " GAS "}, {type: flag, " SOME "}]")

SCENE(named,
      "types: {a: {" DOT ", health: 1e9, parts: [b]}, b: {" DOT "}}\n"
      "rules: [{between: [a, a], use: damage, with: {every: 5}}, {for: a, use: respawn},\n"
      "        {between: [a, a], use: tally, with: {by: own-name}}]\n"
      "objects:\n"
      "*- {type: a, name: n$I, team: t$I, at: [$I, 0], shape: {box: [1.$I1, 1]}, props: {p: $I}}")

SCENE(gas,
      "types: {a: {" DOT "}, spark: {" DOT "}}\n"
      "objects: [{type: a, " GAS "}]")

/* clang-format on */

/* ---- From a program, after each tick --------------------------------------------------------- */

static void read_measures(CaromWorld *world)
{
  double values[1000];

  carom_world_read_measures(world, values, G_N_ELEMENTS(values));
}

static void save_and_resume(CaromWorld *world)
{
  g_autoptr(GBytes) save = carom_world_save(world, NULL);

  g_assert_nonnull(save);
  g_assert_true(
      carom_world_resume(world, g_bytes_get_data(save, NULL), g_bytes_get_size(save), NULL));
}

static void call_in_bulk(CaromWorld *world)
{
  const size_t count = carom_world_count(world, "a");
  const CaromRows rows = carom_rows_among("a", count);
  const CaromRows sparks = carom_rows_among("spark", carom_world_count(world, "spark"));
  g_autofree CaromVec *points = g_new(CaromVec, count);
  const CaromColumn column = carom_doubles(&points->x, sizeof *points);

  g_assert_cmpint(carom_world_get_positions(world, rows, column, NULL), ==, count);
  g_assert_cmpint(carom_world_set_positions(world, rows, column, NULL), ==, count);
  g_assert_cmpint(carom_world_set_props(world, rows, "p", column, NULL), ==, count);
  g_assert_cmpint(carom_world_kill_many(world, sparks, NULL, NULL), ==, sparks.count);
  g_assert_cmpuint(carom_world_spawn_many(world, "spark", count, column, NULL, NULL), >, 0);
}

const Cliff feature_cliffs[] = {
    {"families", "ten times the spinning families", families, 2000, 100, IN_STEP},
    {"one-family", "ten times the parts of one, hit and dying", one_family, 1000, 100, IN_STEP},
    {"become-parts", "ten times the parts of one that becomes", becoming_with_parts, 1000, 0,
     IN_STEP},
    {"swings", "ten times the swords drawn and swung", swings, 1000, 100, IN_STEP},
    {"turns", "ten times the swept turns", turns, 2000, 100, IN_STEP},
    {"means", "ten times those whose rules take a mean", means, 1000, 100, IN_STEP},
    {"measures", "ten times the measures", measures, 100, 10, IN_STEP, .after_tick = read_measures},
    {"sight", "ten times those who look past walls", sight, 300, 100, 20},
    {"bounce", "ten times the bouncing balls", bouncing, 2000, 100, IN_STEP},
    {"resting", "ten times the balls at rest on a floor", resting, 30, 5, IN_STEP},
    {"crowd", "ten times the crowd among walls", crowd, 1000, 100, IN_STEP},
    {"shoving", "ten times the crates shoved in a row", shoving, 30, 5, IN_STEP},
    {"stack", "stacks ten times as high", stack, 20, 4, IN_STEP},
    {"lift", "ten times the riders of one lift", lift, 500, 40, IN_STEP},
    {"patrols", "ten times the patrols on ledges", patrols, 400, 50, IN_STEP},
    {"long-outline", "ten times the walkers, and parts of their ground", long_outline, 25, 0,
     IN_STEP},
    {"effects", "ten times those with effects and shields", effects, 1000, 100, IN_STEP},
    {"checkpoints", "ten times the respawns and checkpoints", checkpoints, 1000, 100, IN_STEP},
    {"saves", "ten times the objects saved and resumed", named, 200, 0, IN_STEP,
     .after_tick = save_and_resume},
    {"bulk", "ten times the objects in bulk calls", gas, 2000, 0, IN_STEP,
     .after_tick = call_in_bulk},
    {0},
};
