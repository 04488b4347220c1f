#include "level.h"

enum { EMPTY, FULL, RISING, FALLING, LEDGE };

typedef struct {
  Level level;
  GRand *random;
  GPtrArray *objects;
  int cells[LEVEL_SIDE][LEVEL_SIDE];
  double flip;
} Maker;

static bool is_side_view(const Maker *maker)
{
  return maker->level.seed & 2;
}

static double between(Maker *maker, int least, int most)
{
  return maker->level.seed & 4 ? g_rand_int_range(maker->random, least, most + 1)
                               : g_rand_double_range(maker->random, least, most);
}

static double across(const Maker *maker, double x)
{
  return maker->level.is_mirrored ? LEVEL_SIDE * LEVEL_CELL - x : x;
}

G_GNUC_PRINTF(5, 6)
static void add(Maker *maker, const char *type, double x, double y, const char *format, ...)
{
  va_list arguments;

  va_start(arguments, format);

  g_autofree char *rest = g_strdup_vprintf(format, arguments);

  va_end(arguments);
  g_ptr_array_add(maker->objects, g_strdup_printf("  - {type: %s, at: [%.17g, %.17g], %s}\n", type,
                                                  across(maker, x), y, rest));
}

static void add_tiles(Maker *maker, int row)
{
  const int *cells = maker->cells[row];

  for (int column = 0, run; column < LEVEL_SIDE; column += run) {
    int kind = cells[column];

    run = 1;
    while (maker->level.is_merged && (kind == FULL || kind == LEDGE) && column + run < LEVEL_SIDE &&
           cells[column + run] == kind)
      run++;

    double x = (column + run / 2.0) * LEVEL_CELL, y = (row + 0.5) * LEVEL_CELL;

    if (kind == FULL)
      add(maker, "wall", x, y, "shape: {box: [%d, 16]}", run * LEVEL_CELL);
    else if (kind == LEDGE)
      add(maker, "ledge", x, y - 6, "shape: {box: [%d, 4]}", run * LEVEL_CELL);
    else if (kind != EMPTY)
      add(maker, "wall", x, y, "shape: {polygon: [[-8, 8], [8, 8], [%g, -8]]}",
          maker->flip * (kind == RISING ? 8 : -8));
  }
}

static void add_room(Maker *maker)
{
  const double side = LEVEL_SIDE * LEVEL_CELL;

  for (int row = 0; row < LEVEL_SIDE; row++) {
    for (int column = 0; column < LEVEL_SIDE; column++) {
      int draw = g_rand_int_range(maker->random, 0, 40),
          before = column > 0 ? maker->cells[row][column - 1] : EMPTY;

      maker->cells[row][column] = row < 2                                            ? EMPTY
                                  : draw < 4 || row + 1 == LEVEL_SIDE                ? FULL
                                  : draw < 7                                         ? draw - 2
                                  : draw < 28 && (before == FULL || before == LEDGE) ? before
                                                                                     : EMPTY;
    }
    add_tiles(maker, row);
  }
  for (int end = 0; end < 2; end++) {
    add(maker, "wall", end * side, side / 2, "shape: {box: [0, %g]}", side);
    add(maker, "wall", side / 2, end * side, "shape: {box: [%g, 0]}", side);
  }
}

/* They start in the two empty rows. */
static void add_mover(Maker *maker, int mover)
{
  const double f = maker->flip, y = between(maker, 12, 20), turn = between(maker, 0, 90) * f;
  g_autofree char *shape =
      mover == 0   ? g_strdup("{box: [12, 12]}")
      : mover == 1 ? g_strdup("{circle: 6}")
      : mover == 2 ? g_strdup("{capsule: [8, 4]}, angle: 90")
      : mover == 3 ? g_strdup("{polygon: [[0, -7], [7, 0], [0, 7], [-7, 0]]}")
      : mover == 4 ? g_strdup("{box: [16, 16]}")
      : mover == 5
          ? g_strdup_printf("{box: [13, 5]}, angle: %.17g", turn)
          : g_strdup_printf("{polygon: [[%g, -6], [0, -6], [0, 0], [%g, 0], [%g, 6], [%g, 6]]}",
                            -6 * f, 6 * f, 6 * f, -6 * f);

  add(maker, "mover", 24 + 24 * mover, y, "name: m%d, shape: %s", mover, shape);
}

static void add_pistons(Maker *maker)
{
  for (int i = 0; i < 3; i++) {
    double x = between(maker, 20, 170), y = between(maker, 50, 170), vx = between(maker, -3, 3),
           vy = between(maker, -3, 3);

    add(maker, "piston", x, y, "velocity: [%.17g, %.17g], shape: %s", vx * maker->flip, vy,
        i ? "{box: [40, 10]}" : "{circle: 12}");
  }
}

static void write_rules(const Maker *maker, GString *yaml)
{
  const char *view = !is_side_view(maker)    ? ""
                     : maker->level.seed & 8 ? "up: [0, -1], step: 5, snap: 5"
                                             : "up: [0, -1]";
  const char *comma = *view ? ", " : "";

  g_string_append_printf(yaml,
                         "rules:\n"
                         "  - {between: [mover, [wall, piston]], use: solid, with: {%s}}\n"
                         "  - {between: [mover, ledge], use: solid, with: {only: top%s%s}}\n",
                         view, comma, view);
  if (is_side_view(maker))
    g_string_append(yaml, "  - {for: mover, use: force, with: {along: [0, 0.5]}}\n");
  if (maker->level.is_mutual)
    g_string_append_printf(yaml,
                           "  - {between: [mover, mover], use: solid, with: {push: %s%s%s}}\n",
                           maker->level.seed & 1 ? "true" : "false", comma, view);
}

static void write_script(Maker *maker, GString *yaml)
{
  g_string_append(yaml, "script:\n");
  for (int tick = 1; tick <= LEVEL_TICKS; tick += 4) {
    for (int mover = 0; mover < LEVEL_MOVERS; mover++) {
      int most = g_rand_int_range(maker->random, 0, 12) ? 6 : 300;
      double vx = between(maker, -most, most), vy = between(maker, -most / 2, most);

      if (g_rand_int_range(maker->random, 0, 3))
        g_string_append_printf(yaml, "  - {tick: %d, set: m%d, velocity: [%.17g, %.17g]}\n", tick,
                               mover, vx * maker->flip, vy);
    }
  }
}

/* To play a level that fails with `carom`, set LEVEL_FOLDER. */
static void keep_copy(Level level, const GString *yaml)
{
  const char *folder = g_getenv("LEVEL_FOLDER");
  g_autofree char *path = g_strdup_printf(
      "%s/%u%s%s%s%s%s.yaml", folder ? folder : "", level.seed, level.is_mutual ? "-mutual" : "",
      level.has_pistons ? "-pistons" : "", level.is_merged ? "-merged" : "",
      level.is_mirrored ? "-mirrored" : "", level.is_reversed ? "-reversed" : "");

  g_assert_true(!folder || g_file_set_contents(path, yaml->str, -1, NULL));
}

CaromWorld *level_start(Level level)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(level.seed);
  g_autoptr(GPtrArray) objects = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(CaromRegistry) registry = carom_registry_new();
  g_autoptr(GString) yaml = g_string_new(NULL);
  g_autoptr(GError) error = NULL;
  Maker maker = {level, random, objects, .flip = level.is_mirrored ? -1 : 1};

  add_room(&maker);
  for (int mover = 0; mover < LEVEL_MOVERS; mover++)
    add_mover(&maker, mover);
  if (level.has_pistons)
    add_pistons(&maker);

  g_string_printf(yaml,
                  "ticks: %d\ntypes:\n  wall: &type {shape: {circle: 1}}\n  ledge: *type\n  "
                  "piston: *type\n  mover: *type\n",
                  LEVEL_TICKS);
  write_rules(&maker, yaml);
  g_string_append(yaml, "objects:\n");
  for (guint i = 0; i < objects->len; i++)
    g_string_append(yaml, objects->pdata[level.is_reversed ? objects->len - 1 - i : i]);
  write_script(&maker, yaml);

  keep_copy(level, yaml);

  CaromWorld *world = carom_world_parse(yaml->str, registry, &error);

  g_assert_no_error(error);
  return world;
}

CaromId level_mover(const CaromWorld *world, int mover)
{
  char name[] = {'m', (char)('0' + mover), '\0'};

  return carom_world_find(world, name);
}
