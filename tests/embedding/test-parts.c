/* Attaching and detaching while a world runs: as an embedder and a plugin. */
#include "stage.h"

#define PAIR                                                                                       \
  "objects: [{type: ball, team: red, angle: 90, velocity: [1, 0]}, {type: dot, at: [0, 5]}]\n"

enum { BODY = 1, LIMB };

static void assert_at(Stage *stage, CaromId id, double x, double y)
{
  assert_field(stage, id, CAROM_X, x);
  assert_field(stage, id, CAROM_Y, y);
  g_assert_true(carom_world_validate(stage->world, NULL));
}

static void test_attaching_moves_nothing(void)
{
  for (int mirror = 0; mirror <= 1; mirror++) {
    g_autoptr(Stage) stage = stage_new(PAIR, NULL);
    CaromObject limb;

    carom_world_set(stage->world, BODY, CAROM_MIRROR, mirror);
    carom_world_set(stage->world, BODY, CAROM_SCALE, 2);
    g_assert_true(carom_world_attach(stage->world, LIMB, BODY));
    assert_at(stage, LIMB, 0, 5);
    assert_field(stage, LIMB, CAROM_SCALE, 1);
    carom_world_object(stage->world, LIMB, &limb);
    g_assert_cmpuint(limb.parent, ==, BODY);
    g_assert_cmpuint(limb.owner, ==, BODY);
    g_assert_cmpstr(limb.team, ==, "red");

    carom_world_set(stage->world, BODY, CAROM_SPIN, 90);
    stage_play(stage, 1);
    assert_at(stage, LIMB, -4, 0);
    assert_field(stage, LIMB, CAROM_ANGLE, 90);
  }
}

static void test_the_freed_keep_their_speed(void)
{
  g_autoptr(Stage) stage = stage_new(PAIR, NULL);

  carom_world_attach(stage->world, LIMB, BODY);
  carom_world_set(stage->world, LIMB, CAROM_ORBIT, 180);
  stage_play(stage, 1);
  assert_at(stage, LIMB, 1, -5);
  g_assert_false(carom_world_set_velocity(stage->world, LIMB, 1, 1));
  g_assert_false(carom_world_move_to(stage->world, LIMB, 1, 1));
  assert_mentions(carom_world_error(stage->world)->message, "set it free");
  g_assert_true(carom_world_attach(stage->world, LIMB, 0));
  carom_world_kill(stage->world, BODY, NULL);
  stage_play(stage, 1);
  assert_at(stage, LIMB, 2 + 5 * G_PI, -5);
}

static void test_circles_and_depth_are_refused(void)
{
  g_autoptr(Stage) stage =
      stage_new("objects: [{type: dot, grid: {columns: 18, rows: 1, step: [3, 0]}}]", NULL);

  for (CaromId id = 2; id <= 17; id++)
    g_assert_true(carom_world_attach(stage->world, id, id - 1));

  uint64_t hash = carom_world_hash(stage->world);

  g_assert_false(carom_world_attach(stage->world, 18, 17));
  assert_mentions(carom_world_error(stage->world)->message, "16");
  g_assert_false(carom_world_attach(stage->world, 1, 18));
  assert_mentions(carom_world_error(stage->world)->message, "16");
  g_assert_false(carom_world_attach(stage->world, 1, 9));
  assert_mentions(carom_world_error(stage->world)->message, "circle");
  g_assert_false(carom_world_attach(stage->world, 18, 18));
  g_assert_false(carom_world_attach(stage->world, 18, 99));
  g_assert_cmphex(carom_world_hash(stage->world), ==, hash);

  carom_world_kill(stage->world, 3, NULL);
  g_assert_cmpuint(carom_world_count(stage->world, "dot"), ==, 3);
}

static void test_snapshots_and_the_hash_hold_families(void)
{
  g_autoptr(Stage) stage = stage_new(PAIR, NULL);
  g_autoptr(CaromSnapshot) apart = carom_world_snapshot(stage->world);

  carom_world_attach(stage->world, LIMB, BODY);

  uint64_t still = carom_world_hash(stage->world);

  carom_world_set(stage->world, LIMB, CAROM_ORBIT, 90);
  g_assert_cmphex(carom_world_hash(stage->world), !=, still);

  g_autoptr(CaromSnapshot) joined = carom_world_snapshot(stage->world);

  for (int round = 0; round < 2; round++) {
    g_assert_true(carom_world_restore(stage->world, apart));
    stage_play(stage, 1);
    assert_at(stage, LIMB, 0, 5);
    g_assert_true(carom_world_restore(stage->world, joined));
    stage_play(stage, 1);
    assert_at(stage, LIMB, -4, 0);
  }
}

static void stick(CaromCall *call)
{
  carom_attach(call, call->self, call->other);
  say(call, "parent %d", N(carom_parent_of(call, call->self)));
}

static void list_parts(CaromCall *call)
{
  stage_say_finds(call->user_data, "parts", carom_parts_of(call, 1), false);
}

static void test_arrows_stick(void)
{
  g_autoptr(Stage) stage = stage_new("rules: [{between: [dot, wall], use: probe}]\n"
                                     "objects: [{type: wall, velocity: [0, 1]},\n"
                                     "          {type: dot, at: [6, 0], velocity: [-2, 0]},\n"
                                     "          {type: dot, at: [-4, 0], velocity: [2, 0]}]",
                                     PROBE(.contact = stick, .pulse = list_parts));

  stage_play(stage, 5);
  assert_said(stage, "parts; parent 0; parts 3; parent 0; parts 3 2; parts 3 2; parts 3 2");
  assert_at(stage, 3, -2, 4);
  assert_at(stage, 2, 2, 3);

  g_autoptr(GArray) parts = carom_world_parts(stage->world, 1);
  g_autoptr(GArray) none = carom_world_parts(stage->world, 99);

  g_assert_cmpuint(parts->len, ==, 2);
  g_assert_cmpuint(g_array_index(parts, CaromFind, 0).id, ==, 3);
  g_assert_cmpuint(none->len, ==, 0);
}

static void attach_each_to_the_other(CaromCall *call)
{
  carom_attach(call, call->self, call->self == BODY ? LIMB : BODY);
}

static void test_a_plugins_circle_stops_the_run(void)
{
  g_autoptr(Stage) stage =
      stage_new(PAIR "rules: [{for: round, use: probe}]", PROBE(.tick = attach_each_to_the_other));
  g_autoptr(GError) error = NULL;

  g_assert_false(carom_world_step(stage->world, &error));
  assert_mentions(error->message, "circle");
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/parts/attaching-moves-nothing", test_attaching_moves_nothing);
  g_test_add_func("/parts/the-freed-keep-their-speed", test_the_freed_keep_their_speed);
  g_test_add_func("/parts/circles-and-depth-are-refused", test_circles_and_depth_are_refused);
  g_test_add_func("/parts/snapshots-and-the-hash", test_snapshots_and_the_hash_hold_families);
  g_test_add_func("/parts/arrows-stick", test_arrows_stick);
  g_test_add_func("/parts/a-plugins-circle-stops-the-run", test_a_plugins_circle_stops_the_run);
  return g_test_run();
}
