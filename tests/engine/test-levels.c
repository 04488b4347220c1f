/* What holds of `solid` on every level. LEVEL_SEEDS=FIRST..LAST tries others. */
#include "level.h"

#include <math.h>

#define TOLERANCE 1e-6

/* A sanitizer looks for other faults, and is twenty times as slow. */
#ifdef __SANITIZE_ADDRESS__
static uint32_t first_seed = 1, last_seed = 12;
#else
static uint32_t first_seed = 1, last_seed = 48;
#endif

G_GNUC_PRINTF(3, 4) static bool fail(Level level, const CaromWorld *world, const char *format, ...)
{
  va_list arguments;

  va_start(arguments, format);

  g_autofree char *what = g_strdup_vprintf(format, arguments);

  va_end(arguments);
  g_test_message("seed %u%s%s, tick %d: %s", level.seed, level.is_mutual ? ", mutual" : "",
                 level.has_pistons ? ", pistons" : "", (int)carom_world_tick(world), what);
  g_test_fail();
  return false;
}

static bool is_clear(Level level, CaromWorld *world, int mover, const char *type)
{
  g_autoptr(GArray) others = carom_world_all(world, type);
  CaromId id = level_mover(world, mover);
  CaromTouch touch;

  for (guint i = 0; i < others->len; i++) {
    CaromId other = g_array_index(others, CaromFind, i).id;

    if (other != id && carom_world_measure(world, id, other, &touch) && touch.depth > TOLERANCE)
      return fail(level, world, "m%d is %g inside %s %d", mover, touch.depth, type, (int)other);
  }
  return true;
}

static bool is_sound(Level level, CaromWorld *world, int mover)
{
  CaromId id = level_mover(world, mover);
  double x = carom_world_get(world, id, CAROM_X), y = carom_world_get(world, id, CAROM_Y);

  if (fmin(x, y) < 0 || fmax(x, y) > LEVEL_SIDE * LEVEL_CELL)
    return fail(level, world, "m%d is beyond the walls", mover);
  if (!carom_world_is_alive(world, id))
    return level.has_pistons || fail(level, world, "m%d was crushed by nothing", mover);
  return is_clear(level, world, mover, "wall") && is_clear(level, world, mover, "piston") &&
         (!level.is_mutual || is_clear(level, world, mover, "mover"));
}

static void test_nothing_is_inside_or_beyond(void)
{
  for (uint32_t i = 4 * first_seed; i < 4 * (last_seed + 1); i++) {
    Level level = {i / 4, i & 1, i & 2};
    g_autoptr(CaromWorld) world = level_start(level);
    bool sound = true;

    while (sound && carom_world_step(world, NULL))
      for (int mover = 0; sound && mover < LEVEL_MOVERS; mover++)
        sound = is_sound(level, world, mover);
    g_assert_no_error(carom_world_error(world));
  }
}

static bool agree(Level level, const CaromWorld *plain, const CaromWorld *other, int mover)
{
  const double flip = level.is_mirrored ? -1 : 1,
               shift = level.is_mirrored * LEVEL_SIDE * LEVEL_CELL;
  CaromObject a, b;

  carom_world_object(plain, level_mover(plain, mover), &a);
  carom_world_object(other, level_mover(other, mover), &b);
  if (a.alive != b.alive || hypot(a.at.x - (shift + flip * b.at.x), a.at.y - b.at.y) > TOLERANCE ||
      (a.alive &&
       hypot(a.velocity.x - flip * b.velocity.x, a.velocity.y - b.velocity.y) > TOLERANCE))
    return fail(level, plain, "m%d is at (%g, %g) going (%g, %g), and at (%g, %g) going (%g, %g)",
                mover, a.at.x, a.at.y, a.velocity.x, a.velocity.y, b.at.x, b.at.y, b.velocity.x,
                b.velocity.y);
  if (carom_world_prop(plain, a.id, "grounded", 0) !=
          carom_world_prop(other, b.id, "grounded", 0) ||
      carom_world_prop(plain, a.id, "ceiling", 0) != carom_world_prop(other, b.id, "ceiling", 0) ||
      carom_world_prop(plain, a.id, "wall", 0) != flip * carom_world_prop(other, b.id, "wall", 0))
    return fail(level, plain, "the props of m%d differ", mover);
  return true;
}

/* Round things that glance off each other magnify rounding, so each tick starts from one state. */
static void follow(Level level, const CaromWorld *plain, CaromWorld *other, int mover)
{
  const double flip = level.is_mirrored ? -1 : 1,
               shift = level.is_mirrored * LEVEL_SIDE * LEVEL_CELL;
  CaromObject a;

  if (carom_world_object(plain, level_mover(plain, mover), &a) && a.alive) {
    carom_world_set_position(other, level_mover(other, mover), shift + flip * a.at.x, a.at.y);
    carom_world_set_velocity(other, level_mover(other, mover), flip * a.velocity.x, a.velocity.y);
  }
}

static void test_plays_alike(gconstpointer data)
{
  for (uint32_t i = 4 * first_seed; i < 4 * (last_seed + 1); i++) {
    Level level = *(const Level *)data;

    level.seed = i / 4;
    level.is_mutual = i & 1;
    level.has_pistons = i & 2;

    g_autoptr(CaromWorld) other = level_start(level);
    g_autoptr(CaromWorld) plain =
        level_start((Level){level.seed, level.is_mutual, level.has_pistons});
    bool alike = true;

    while (alike && carom_world_step(plain, NULL) && carom_world_step(other, NULL)) {
      for (int mover = 0; alike && mover < LEVEL_MOVERS; mover++) {
        alike = agree(level, plain, other, mover);
        follow(level, plain, other, mover);
      }
    }
  }
}

static void test_a_snapshot_changes_nothing(void)
{
  for (uint32_t seed = first_seed; seed <= last_seed; seed += 3) {
    g_autoptr(CaromWorld) plain = level_start((Level){seed, true, true});
    g_autoptr(CaromWorld) other = carom_world_new(carom_world_scenario(plain));

    while (!carom_world_is_over(plain)) {
      g_autoptr(CaromSnapshot) snapshot = carom_world_snapshot(plain);

      g_assert_true(carom_world_restore(other, snapshot));
      g_assert_true(carom_world_step(plain, NULL) && carom_world_step(other, NULL));
      g_assert_cmphex(carom_world_hash(plain), ==, carom_world_hash(other));
    }
  }
}

int main(int argc, char **argv)
{
  const char *seeds = g_getenv("LEVEL_SEEDS");
  char *rest = NULL;

  if (seeds) {
    first_seed = (uint32_t)g_ascii_strtoull(seeds, &rest, 10);
    last_seed =
        g_str_has_prefix(rest, "..") ? (uint32_t)g_ascii_strtoull(rest + 2, NULL, 10) : first_seed;
  }
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/levels/nothing-is-inside-or-beyond", test_nothing_is_inside_or_beyond);
  g_test_add_data_func("/levels/merging-changes-nothing", &(Level){.is_merged = true},
                       test_plays_alike);
  g_test_add_data_func("/levels/mirroring-mirrors", &(Level){.is_mirrored = true},
                       test_plays_alike);
  g_test_add_data_func("/levels/order-changes-nothing", &(Level){.is_reversed = true},
                       test_plays_alike);
  g_test_add_func("/levels/a-snapshot-changes-nothing", test_a_snapshot_changes_nothing);
  return g_test_run();
}
