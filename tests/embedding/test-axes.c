/* Sticks and pointers, as world.h promises them. */
#include "stage.h"

#define STEERED "rules: [{for: dot, use: control, with: {stick: move}}]\nobjects: [{type: dot}]\n"

static void test_an_axis_acts_from_the_next_tick_until_released(void)
{
  g_autoptr(Stage) stage = stage_new(STEERED, NULL);
  CaromWorld *world = stage->world;

  g_assert_cmpstrv(carom_scenario_info(carom_world_scenario(world))->axes,
                   ((const char *[]){"move", NULL}));
  g_assert_true(carom_world_set_axis(world, "move", 0.5, -0.25));
  g_assert_false(carom_world_is_held(world, "move"));
  stage_play(stage, 2);
  g_assert_true(carom_world_is_held(world, "move"));
  g_assert_cmpfloat(carom_world_axis(world, "move").y, ==, -0.25);
  carom_world_release(world, "move");
  stage_play(stage, 2);
  g_assert_cmpfloat(carom_world_axis(world, "move").x, ==, 0);
  assert_field(stage, 1, CAROM_X, 4);
  assert_field(stage, 1, CAROM_Y, -2);
}

static void test_bad_values_are_refused(void)
{
  g_autoptr(Stage) stage = stage_new(STEERED, NULL);
  uint64_t before = carom_world_hash(stage->world);

  g_assert_false(carom_world_set_axis(stage->world, "move", NAN, 0));
  g_assert_false(carom_world_set_axis(stage->world, "move", 0, INFINITY));
  g_assert_false(carom_world_set_axis(stage->world, NULL, 0, 0));
  assert_mentions(carom_world_error(stage->world)->message, "carom_world_set_axis");
  g_assert_cmpuint(carom_world_hash(stage->world), ==, before);
}

/* No rule reads this axis, so only its own value can tell the worlds apart. */
static void test_hashes_and_snapshots_have_it(void)
{
  g_autoptr(Stage) one = stage_new("", NULL);
  g_autoptr(Stage) other = stage_new("", NULL);

  carom_world_set_axis(one->world, "aim", 1, 2);
  carom_world_set_axis(other->world, "aim", 1, 3);
  for (int played = 0; played < 2; played++) {
    g_autoptr(CaromSnapshot) snapshot = carom_world_snapshot(one->world);
    uint64_t hash = carom_world_hash(one->world);

    g_assert_cmpuint(hash, !=, carom_world_hash(other->world));
    carom_world_set_axis(one->world, "aim", 9, 9);
    stage_play(one, 1);
    carom_world_restore(one->world, snapshot);
    g_assert_cmpuint(carom_world_hash(one->world), ==, hash);
    stage_play(one, 1);
    stage_play(other, 1);
    g_assert_cmpfloat(carom_world_axis(one->world, "aim").y, ==, 2);
  }
}

static void test_the_game_comes_after_the_script(void)
{
  g_autoptr(Stage) stage = stage_new(STEERED "script: [{tick: 1, axis: move, to: [1, 0]}]", NULL);

  /* The game's input comes after the script's. */
  carom_world_set_axis(stage->world, "move", 0, 1);
  stage_play(stage, 1);
  assert_field(stage, 1, CAROM_VY, 4);
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/axes/next-tick-until-released",
                  test_an_axis_acts_from_the_next_tick_until_released);
  g_test_add_func("/axes/bad-values", test_bad_values_are_refused);
  g_test_add_func("/axes/hashes-and-snapshots", test_hashes_and_snapshots_have_it);
  g_test_add_func("/axes/after-the-script", test_the_game_comes_after_the_script);
  return g_test_run();
}
