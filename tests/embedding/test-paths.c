/* The `move` hook, and the paths that it gives. */
#include "stage.h"

/* Left alone the ball would go straight to (20, 0), through the first dot. */
#define DETOUR                                                                                     \
  "rules: [{for: ball, use: probe}, {between: [ball, dot], use: damage}]\n"                        \
  "objects: [{type: ball, velocity: [20, 0]}, {type: dot, at: [10, 0]},\n"                         \
  "          {type: dot, at: [10, 10]}]"

enum { TRAVELLER = 1, ON_THE_LINE, AT_THE_CORNER };

typedef struct {
  CaromLeg legs[2];
  uint64_t count;
  uint32_t mover;
  const char *complaint;
} Gift;

#define FIRST_LEG                                                                                  \
  {                                                                                                \
    0, {0, 0}, {20, 20},                                                                           \
    {                                                                                              \
      20, 20                                                                                       \
    }                                                                                              \
  }
#define SECOND_LEG(time, x)                                                                        \
  {                                                                                                \
    time, {x, 10}, {20, -20}, {0, 1}, "turned"                                                     \
  }

static void give_path(CaromCall *call)
{
  const Gift *gift = ((Stage *)call->user_data)->data;

  carom_set_path(call, gift->mover, gift->legs, gift->count);
}

static void tell_bend(CaromCall *call)
{
  say(call, "%s at %g, x %g", call->cause, call->time, carom_get(call, call->self, CAROM_X));
}

static void test_contacts_lie_along_the_path(void)
{
  g_autoptr(Stage) stage = stage_new(DETOUR, PROBE(.move = give_path, .bend = tell_bend));

  stage->data = &(Gift){{FIRST_LEG, SECOND_LEG(0.5, 10)}, 2};
  stage_play(stage, 1);
  assert_said(stage, "turned at 0.5, x 10");
  assert_field(stage, TRAVELLER, CAROM_X, 20);
  assert_field(stage, TRAVELLER, CAROM_Y, 0);
  assert_field(stage, TRAVELLER, CAROM_VY, 1);
  g_assert_true(carom_world_is_alive(stage->world, ON_THE_LINE));
  g_assert_false(carom_world_is_alive(stage->world, AT_THE_CORNER));
  g_assert_cmpuint(carom_world_event_total(stage->world, CAROM_EVENT_BEND), ==, 1);
}

static void test_a_bad_path_stops_the_run(void)
{
  static Gift gifts[] = {
      {{FIRST_LEG}, 0, 0, "from 1 to 1,024 legs"},
      {{FIRST_LEG}, 1025, 0, "from 1 to 1,024 legs"},
      {{FIRST_LEG}, 1, 1, "no such mover"},
      {{SECOND_LEG(0.5, 10)}, 1, 0, "the time of the call"},
      {{FIRST_LEG, SECOND_LEG(-1, 10)}, 2, 0, "in order of time"},
      {{FIRST_LEG, SECOND_LEG(NAN, 10)}, 2, 0, "in order of time"},
      {{FIRST_LEG, SECOND_LEG(1.5, 10)}, 2, 0, "in order of time"},
      {{FIRST_LEG, SECOND_LEG(0.5, NAN)}, 2, 0, "NaN"},
      {{{.rule = 2}}, 1, 0, "one that the hook serves"},
  };

  for (size_t i = 0; i < G_N_ELEMENTS(gifts); i++) {
    g_autoptr(Stage) stage = stage_new(DETOUR, PROBE(.move = give_path));
    g_autoptr(GError) error = NULL;

    stage->data = &gifts[i];
    g_assert_false(carom_world_step(stage->world, &error));
    assert_mentions(error->message, gifts[i].complaint);
  }
}

static void test_only_move_gives_paths(void)
{
  g_autoptr(Stage) stage = stage_new(DETOUR, PROBE(.tick = give_path));
  g_autoptr(GError) error = NULL;

  stage->data = &(Gift){{FIRST_LEG}, 1};
  g_assert_false(carom_world_step(stage->world, &error));
  assert_mentions(error->message, "set_path");
}

static void drift(CaromCall *call)
{
  for (uint64_t i = 0; i < call->movers->count; i++)
    call->movers->motion[i].y += 20;
}

static void test_motion_is_not_velocity(void)
{
  g_autoptr(Stage) stage = stage_new(DETOUR, PROBE(.move = drift));

  stage_play(stage, 2);
  assert_field(stage, TRAVELLER, CAROM_Y, 40);
  assert_field(stage, TRAVELLER, CAROM_VY, 0);
  g_assert_true(carom_world_is_alive(stage->world, ON_THE_LINE));
  g_assert_false(carom_world_is_alive(stage->world, AT_THE_CORNER));
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/paths/contacts-lie-along-the-path", test_contacts_lie_along_the_path);
  g_test_add_func("/paths/a-bad-path-stops-the-run", test_a_bad_path_stops_the_run);
  g_test_add_func("/paths/only-move-gives-paths", test_only_move_gives_paths);
  g_test_add_func("/paths/motion-is-not-velocity", test_motion_is_not_velocity);
  return g_test_run();
}
