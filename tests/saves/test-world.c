/* What an embedder does between ticks is saved too, and resuming touches nothing but the state. */
#include "saves.h"

#include <glib/gstdio.h>

#define SCENE                                                                                      \
  "objects:\n"                                                                                     \
  "  - {type: ball, at: [0, 0], velocity: [1, 0], name: hero}\n"                                   \
  "  - {type: wall, at: [10, 0], name: gate}\n"                                                    \
  "  - {type: dot, at: [0, 30]}\n"                                                                 \
  "rules:\n"                                                                                       \
  "  - {between: [ball, wall], use: damage}\n"

enum { HERO = 1, GATE, SPECK };

static void assert_same_futures(Stage *first, Stage *second)
{
  for (int tick = 0; tick < 15; tick++) {
    g_assert_cmphex(carom_world_hash(second->world), ==, carom_world_hash(first->world));
    stage_play(first, 1);
    stage_play(second, 1);
  }
}

static void test_changes(void)
{
  g_autoptr(Stage) first = stage_new(SCENE, NULL), second = stage_load(SCENE, NULL);
  const CaromVec corners[] = {{0, 0}, {4, 0}, {4, 4}, {2, 1}, {0, 4}};
  CaromWorld *world = first->world;
  CaromId arm = carom_world_spawn(world, "dot", 3, 3);

  carom_world_attach(world, arm, HERO);
  carom_world_set(world, arm, CAROM_ORBIT, 7);
  carom_world_set_shape(world, SPECK, (CaromPart[]){{corners, 5}, {corners, 2, 0.5}}, 2);
  carom_world_set_prop(world, SPECK, "größe", -0.25);
  carom_world_set_team(world, SPECK, "reds");
  carom_world_set_owner(world, SPECK, GATE);
  carom_world_add(world, "coins", 3);
  carom_world_press(world, "held");
  stage_play(first, 2);
  carom_world_kill(world, GATE, "opened");
  carom_world_move_to(world, SPECK, 50, 50);
  carom_world_press(world, "next");
  carom_world_set_axis(world, "stick", 0.5, -1);
  carry_over(world, second->world);

  g_assert_true(carom_world_is_held(second->world, "held"));
  g_assert_cmpuint(carom_world_find(second->world, "gate"), ==, GATE);
  g_assert_cmpfloat(carom_world_prop(second->world, SPECK, "größe", 0), ==, -0.25);
  assert_same_futures(first, second);
  assert_field(second, SPECK, CAROM_X, 50);
  g_assert_cmpfloat(carom_world_axis(second->world, "stick").x, ==, 0.5);
}

/* `born` runs in a commit, so what it asks for waits for the next. */
static void leave_work_waiting(CaromCall *call)
{
  if (call->self != HERO)
    return;
  carom_kill(call, carom_spawn(call, DOT, VEC(5, 5)), "stillborn");
  carom_attach(call, carom_spawn(call, DOT, VEC(1, 5)), HERO);
  carom_hit(call, HERO, GATE, 99, "blast");
  carom_become(call, SPECK, MIST);
  carom_place(call, HERO, VEC(-4, 0));
  carom_push(call, HERO, VEC(0, 2));
  carom_slow(call, HERO, 0.5);
  carom_mark(call, HERO, "shielded", INFINITY);
}

static void test_waiting(void)
{
  const char *yaml = SCENE "  - {for: ball, use: probe}\n";
  const CaromPlugin *probe = PROBE(.born = leave_work_waiting);
  g_autoptr(Stage) first = stage_new(yaml, probe), second = stage_load(yaml, probe);

  carry_over(first->world, second->world);
  g_assert_cmpuint(carom_world_event_total(second->world, CAROM_EVENT_DEATH), ==, 0);
  assert_same_futures(first, second);
  g_assert_cmpuint(carom_world_event_total(second->world, CAROM_EVENT_DEATH), ==, 2);
  g_assert_cmpuint(carom_world_event_total(second->world, CAROM_EVENT_BECOME), ==, 1);
}

static void note_death(const CaromWorld *world G_GNUC_UNUSED, const CaromEvent *event, void *stage)
{
  stage_say(stage, "%s", or_none(event->handle));
}

static void test_handles(void)
{
  g_autoptr(Stage) stage = stage_new(SCENE, NULL);
  char old[] = "old", new[] = "new";

  carom_world_listen(stage->world, CAROM_EVENT_DEATH, note_death, stage);
  carom_world_set_handle(stage->world, HERO, old);
  carry_over(stage->world, stage->world);
  g_assert_null(carom_world_handle(stage->world, HERO));
  carom_world_set_handle(stage->world, HERO, new);
  carom_world_kill(stage->world, HERO, NULL);
  assert_said(stage, "new");
}

static void test_keeps_settings_and_strings(void)
{
  g_autoptr(Stage) stage = stage_new(SCENE, NULL);
  g_autoptr(GBytes) save = save_of(stage->world);

  carom_world_add(stage->world, "made later", 1);

  const char *name = carom_world_counter_name(stage->world, 0);

  carom_world_set_ticks(stage->world, 2);
  resume(stage->world, save);
  g_assert_cmpstr(name, ==, "made later");
  g_assert_null(carom_world_counter_name(stage->world, 0));
  stage_play(stage, 2);
  g_assert_true(carom_world_is_over(stage->world));
}

static void fail_in_tick_3(CaromCall *call)
{
  if (call->tick == 3)
    carom_fail(call, "no");
}

static void test_stopped(void)
{
  g_autoptr(Stage) stage = stage_new(SCENE "  - {between: [ball, any], within: 99, use: probe}\n",
                                     PROBE(.contact = fail_in_tick_3));
  g_autoptr(GBytes) save = save_of(stage->world);
  g_autoptr(GError) error = NULL;

  while (carom_world_step(stage->world, NULL))
    continue;
  g_assert_null(carom_world_save(stage->world, &error));
  assert_mentions(error->message, "a run that was stopped cannot be saved: tick 3");
  resume(stage->world, save);
  stage_play(stage, 2);
  assert_field(stage, HERO, CAROM_X, 2);
}

static void try_from_a_hook(CaromCall *call)
{
  Stage *stage = call->user_data;
  g_autoptr(GError) saving = NULL, resuming = NULL;

  g_assert_null(carom_world_save(stage->world, &saving));
  g_assert_false(try_resume(stage->world, stage->data, &resuming));
  say(call, "%s; %s", saving->message, resuming->message);
}

static void test_from_a_hook(void)
{
  g_autoptr(Stage) stage =
      stage_new(SCENE "  - {for: ball, use: probe}\n", PROBE(.tick = try_from_a_hook));
  g_autoptr(GBytes) save = stage->data = save_of(stage->world);

  stage_play(stage, 1);
  assert_said(stage, "a world can only be saved between ticks; "
                     "a world can only be resumed between ticks");
}

static void test_limit(void)
{
  g_autoptr(Stage) stage = stage_new(SCENE, NULL);
  g_autoptr(GBytes) save = save_of(stage->world);

  carom_world_set_max_objects(stage->world, 2);
  assert_refused(stage->world, save, "the limit of 2 living objects");
  carom_world_set_max_objects(stage->world, 3);
  resume(stage->world, save);
}

static void test_files(void)
{
  g_autoptr(Stage) first = stage_new(SCENE, NULL), second = stage_load(SCENE, NULL);
  g_autofree char *folder = g_dir_make_tmp(NULL, NULL);
  g_autofree char *path = g_build_filename(folder, "a.save", NULL);
  g_autoptr(GError) missing = NULL, irregular = NULL, endless = NULL;

  g_assert_false(carom_world_resume_file(second->world, path, &missing));
  assert_mentions(missing->message, "a.save: cannot read the save: No such file");
  g_assert_false(carom_world_save_file(first->world, folder, &irregular));
  assert_mentions(irregular->message, "it is not a regular file");
  g_assert_false(carom_world_resume_file(second->world, "/dev/zero", &endless));
  assert_mentions(endless->message, "it is not a Carom save");

  stage_play(first, 4);
  g_assert_true(carom_world_save_file(first->world, path, NULL));
  g_assert_true(carom_world_resume_file(second->world, path, NULL));
  assert_same_futures(first, second);
  g_assert_cmpint(g_remove(path), ==, 0);
  g_assert_cmpint(g_rmdir(folder), ==, 0);
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/changes", test_changes);
  g_test_add_func("/waiting", test_waiting);
  g_test_add_func("/handles", test_handles);
  g_test_add_func("/keeps-settings-and-strings", test_keeps_settings_and_strings);
  g_test_add_func("/stopped", test_stopped);
  g_test_add_func("/from-a-hook", test_from_a_hook);
  g_test_add_func("/limit", test_limit);
  g_test_add_func("/files", test_files);
  return g_test_run();
}
