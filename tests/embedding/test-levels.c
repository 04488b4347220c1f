/* Changing shapes, and adding and removing tiles, while a world runs: as an embedder and a plugin.
 */
#include "stage.h"

static const CaromVec CENTRE[] = {{0, 0}};
static const CaromVec WEDGE[] = {{-10, 0}, {1, -10}, {1, 10}};
static const CaromVec BOW_TIE[] = {{0, 0}, {4, 4}, {4, 0}, {0, 4}};
static const CaromVec NOT_A_POINT[] = {{NAN, 0}};
static const CaromPart DISC = {CENTRE, 1, 6}, POINTED = {WEDGE, 3, 0};

static const CaromPart BAD_PARTS[] = {
    {CENTRE, 1, -1},     {CENTRE, 1, NAN}, {CENTRE, 1, INFINITY}, {CENTRE, 0, 1},
    {NOT_A_POINT, 1, 1}, {NULL, 1, 1},     {BOW_TIE, 4, 0},       {WEDGE, 3, 1},
};

/* The ball rolls right until it comes to the wall, whose face is at x = 49. */
#define ALLEY(rules)                                                                               \
  "rules: [{between: [ball, wall], use: solid}" rules "]\n"                                        \
  "objects: [{type: ball, velocity: [5, 0]}, {type: wall, at: [50, 0]}]"

enum { ROLLER = 1, BARRIER };

static void assert_stops_at(Stage *stage, double x)
{
  carom_world_set_velocity(stage->world, ROLLER, 5, 0);
  stage_play(stage, 20);
  assert_field(stage, ROLLER, CAROM_X, x);
  g_assert_true(carom_world_validate(stage->world, NULL));
}

/* ---- Shapes ---------------------------------------------------------------------------------- */

static void test_a_new_shape_is_what_meets(void)
{
  g_autoptr(Stage) stage = stage_new(ALLEY(""), NULL);
  CaromWorld *world = stage->world;
  CaromVec points[] = {{0, 0}};

  assert_stops_at(stage, 48);
  g_assert_true(carom_world_set_shape(world, ROLLER, &(CaromPart){points, 1, 6}, 1));
  points[0].x = 1000; /* the world has its own copy */
  assert_stops_at(stage, 43);

  carom_world_set_position(world, ROLLER, 0, 0);
  g_assert_true(carom_world_set_shape(world, BARRIER, &POINTED, 1));
  g_assert_cmpfloat(carom_world_cast_ray(world, "wall", 0, VEC(0, 0), VEC(80, 0), 0).fraction, ==,
                    0.5);
  assert_stops_at(stage, 34);

  g_assert_true(carom_world_set_shape(world, ROLLER, NULL, 0));
  g_assert_true(carom_world_set_shape(world, BARRIER, NULL, 0));
  assert_stops_at(stage, 48);
}

static void test_a_bad_shape_changes_nothing(void)
{
  g_autoptr(Stage) stage = stage_new(ALLEY(""), NULL);
  CaromWorld *world = stage->world;
  CaromPart many[257];
  uint64_t hash = carom_world_hash(world);

  for (size_t i = 0; i < G_N_ELEMENTS(BAD_PARTS); i++) {
    g_assert_false(carom_world_set_shape(world, BARRIER, (CaromPart[]){DISC, BAD_PARTS[i]}, 2));
    assert_mentions(carom_world_error(world)->message, "set_shape");
  }
  for (size_t i = 0; i < G_N_ELEMENTS(many); i++)
    many[i] = DISC;
  g_assert_false(carom_world_set_shape(world, BARRIER, many, G_N_ELEMENTS(many)));
  g_assert_false(carom_world_set_shape(world, BARRIER, NULL, 1));
  g_assert_false(carom_world_set_shape(world, 99, &DISC, 1));
  g_assert_cmpuint(carom_world_hash(world), ==, hash);
  assert_stops_at(stage, 48);
}

static void reshape(CaromCall *call)
{
  const Stage *stage = call->user_data;

  if (call->tick == 2)
    carom_set_shape(call, call->self, stage->data, 1);
}

static void test_a_plugin_sets_a_shape(void)
{
  g_autoptr(Stage) stage = stage_new(ALLEY(", {for: wall, use: probe}"), PROBE(.tick = reshape));

  stage->data = (void *)&DISC;
  assert_stops_at(stage, 43);
}

static void test_a_plugins_bad_shape_stops_the_run(void)
{
  for (size_t i = 0; i < G_N_ELEMENTS(BAD_PARTS); i++) {
    g_autoptr(Stage) stage = stage_new(ALLEY(", {for: wall, use: probe}"), PROBE(.tick = reshape));
    g_autoptr(GError) error = NULL;

    stage->data = (void *)&BAD_PARTS[i];
    stage_play(stage, 1);
    g_assert_false(carom_world_step(stage->world, &error));
    assert_mentions(error->message, "probe");
    assert_mentions(error->message, "set_shape");
  }
}

static void test_snapshots_and_the_hash_hold_shapes(void)
{
  g_autoptr(Stage) stage = stage_new(ALLEY(""), NULL);
  CaromWorld *world = stage->world;
  g_autoptr(CaromSnapshot) plain = carom_world_snapshot(world);
  uint64_t plain_hash = carom_world_hash(world);

  carom_world_set_shape(world, BARRIER, &DISC, 1);

  g_autoptr(CaromSnapshot) round = carom_world_snapshot(world);
  uint64_t round_hash = carom_world_hash(world);

  g_assert_cmpuint(round_hash, !=, plain_hash);
  carom_world_set_shape(world, BARRIER, &(CaromPart){CENTRE, 1, 7}, 1);
  g_assert_cmpuint(carom_world_hash(world), !=, round_hash);
  assert_stops_at(stage, 42);

  g_assert_true(carom_world_restore(world, plain));
  g_assert_cmpuint(carom_world_hash(world), ==, plain_hash);
  assert_stops_at(stage, 48);

  /* The snapshot's shape outlasts the world that made it. */
  stage->world = carom_world_new(carom_world_scenario(world));
  carom_world_free(world);
  g_assert_true(carom_world_restore(stage->world, round));
  g_assert_cmpuint(carom_world_hash(stage->world), ==, round_hash);
  assert_stops_at(stage, 43);
}

/* ---- Tiles ----------------------------------------------------------------------------------- */

static void test_tiles_come_and_go(void)
{
  g_autoptr(Stage) stage = stage_new(ALLEY(""), NULL);
  CaromWorld *world = stage->world;

  assert_stops_at(stage, 48);

  g_autoptr(CaromSnapshot) before = carom_world_snapshot(world);
  uint64_t hash = carom_world_hash(world);

  g_assert_cmpuint(carom_world_spawn(world, "wall", NAN, 0), ==, 0);
  g_assert_cmpuint(carom_world_spawn(world, "wal", 70, 0), ==, 0);
  g_assert_cmpuint(carom_world_hash(world), ==, hash);

  g_assert_cmpuint(carom_world_spawn(world, "wall", 70, 0), !=, 0);
  g_assert_true(carom_world_kill(world, BARRIER, NULL));
  g_assert_false(carom_world_kill(world, BARRIER, NULL));
  g_assert_false(carom_world_set_shape(world, BARRIER, &DISC, 1));
  assert_stops_at(stage, 68);

  carom_world_restore(world, before);
  g_assert_cmpuint(carom_world_hash(world), ==, hash);
  assert_stops_at(stage, 48);
}

/* In each tick of these, one tile of the level goes, one comes, and one changes its shape. */
enum { FIRST_TILE = 2, CHANGES = 8 };

static void dig_as_a_plugin(CaromCall *call)
{
  CaromId tile = FIRST_TILE + 2 * (CaromId)call->tick;

  carom_kill(call, tile, "dug");
  carom_set_shape(call, tile + 1, &DISC, 1);
  carom_spawn(call, WALL, VEC(20 * (double)call->tick, -40));
}

static void dig_as_an_embedder(CaromWorld *world)
{
  int64_t tick = carom_world_tick(world) + 1;
  CaromId tile = FIRST_TILE + 2 * (CaromId)tick;

  g_assert_true(carom_world_kill(world, tile, "dug"));
  g_assert_true(carom_world_set_shape(world, tile + 1, &DISC, 1));
  g_assert_cmpuint(carom_world_spawn(world, "wall", 20 * (double)tick, -40), !=, 0);
}

static uint64_t all_work(const CaromWorld *world)
{
  uint64_t sum = 0;

  for (CaromWork kind = 0; kind <= CAROM_WORK_OBJECTS_COPIED; kind++)
    sum += carom_world_work(world, kind);
  return sum;
}

/* The work of digging, casting and taking snapshots, in a level of 40 columns. */
static uint64_t work_of_digging(int rows, bool by_plugin)
{
  g_autofree char *yaml =
      g_strdup_printf("rules: [{between: [ball, wall], use: solid}, {for: ball, use: probe}]\n"
                      "objects: [{type: ball, at: [0, -11], velocity: [5, 1]},\n"
                      "          {type: wall, grid: {columns: 40, rows: %d, step: [20, 20]}}]",
                      rows);
  g_autoptr(Stage) stage = stage_new(yaml, PROBE(.tick = by_plugin ? dig_as_a_plugin : NULL));
  CaromWorld *world = stage->world;
  uint64_t settled = 0;

  for (int tick = -3; tick < CHANGES; tick++) {
    if (tick == 0)
      settled = all_work(world);
    if (!by_plugin)
      dig_as_an_embedder(world);
    stage_play(stage, 1);

    double x = 20 * (double)carom_world_tick(world);

    g_assert_cmpuint(carom_world_cast_ray(world, "wall", 0, VEC(x, -90), VEC(x, -20), 0).id, ==,
                     1 + 40 * (CaromId)rows + (CaromId)carom_world_tick(world));
    carom_snapshot_free(carom_world_snapshot(world));
  }

  uint64_t work = all_work(world) - settled;

  g_assert_cmpuint(carom_world_count(world, "wall"), ==, 40 * (uint64_t)rows);
  g_assert_true(carom_world_validate(world, NULL));
  return work;
}

static void test_the_cost_is_not_the_levels(void)
{
  for (int by_plugin = 0; by_plugin <= 1; by_plugin++) {
    uint64_t small = work_of_digging(64, by_plugin), large = work_of_digging(1024, by_plugin);

    g_test_message("work: %d in the small level, and %d in the large", N(small), N(large));
    g_assert_cmpuint(small, >, 0);
    g_assert_cmpuint(large, <=, small + small / 10);
  }
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/levels/a-new-shape-is-what-meets", test_a_new_shape_is_what_meets);
  g_test_add_func("/levels/a-bad-shape-changes-nothing", test_a_bad_shape_changes_nothing);
  g_test_add_func("/levels/a-plugin-sets-a-shape", test_a_plugin_sets_a_shape);
  g_test_add_func("/levels/a-plugins-bad-shape-stops-the-run",
                  test_a_plugins_bad_shape_stops_the_run);
  g_test_add_func("/levels/snapshots-and-the-hash-hold-shapes",
                  test_snapshots_and_the_hash_hold_shapes);
  g_test_add_func("/levels/tiles-come-and-go", test_tiles_come_and_go);
  g_test_add_func("/levels/the-cost-is-not-the-levels", test_the_cost_is_not_the_levels);
  return g_test_run();
}
