/* What world.h promises. */
#include "stage.h"

#include <glib/gstdio.h>

#define BRAWL                                                                                      \
  "world: {size: [60, 60], edges: wrap}\n"                                                         \
  "rules: [{between: [ball, ball], use: damage, with: {amount: 4}},\n"                             \
  "        {for: ball, use: spawn-on-death, with: {spawn: dot, speed: 1, random: true}}]\n"        \
  "objects: [{type: ball, scatter: {count: 60, speed: 2}}]\n"

static void test_load(void)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(CaromRegistry) registry = carom_registry_new();
  g_autofree char *path = NULL;

  g_close(g_file_open_tmp("carom-XXXXXX.yaml", &path, NULL), NULL);
  g_assert_true(g_file_set_contents(path, STAGE_TYPES BRAWL, -1, NULL));

  g_autoptr(CaromWorld) loaded = carom_world_load(path, registry, &error);
  g_autoptr(CaromWorld) parsed = carom_world_parse(STAGE_TYPES BRAWL, registry, &error);

  g_assert_no_error(error);
  g_assert_cmpuint(carom_world_count(loaded, "ball"), ==, 60);
  g_assert_cmpuint(carom_world_hash(loaded), ==, carom_world_hash(parsed));
  g_assert_cmpuint(carom_scenario_info(carom_world_scenario(loaded))->type_count, ==, 4);
  g_assert_cmpstr(carom_version(), ==, CAROM_VERSION);

  g_unlink(path);
  g_assert_null(carom_world_load(path, registry, &error));
  g_assert_error(error, CAROM_ERROR, CAROM_ERROR_INPUT);
  assert_mentions(error->message, path);
  g_assert_null(carom_world_parse("types: 3", registry, NULL));
  carom_world_free(NULL);
  carom_snapshot_free(NULL);
}

static void test_start(void)
{
  g_autoptr(Stage) started = stage_load("objects: [{type: ball}]", NULL);
  g_autoptr(Stage) stepped = stage_load("objects: [{type: ball}]", NULL);
  g_autoptr(Stage) changed = stage_load("objects: [{type: ball}]", NULL);

  g_assert_cmpuint(carom_world_count(started->world, NULL), ==, 0);
  g_assert_true(carom_world_start(started->world, NULL));
  g_assert_true(carom_world_start(started->world, NULL));
  g_assert_cmpuint(carom_world_count(started->world, NULL), ==, 1);
  g_assert_cmpint(carom_world_tick(started->world), ==, 0);

  stage_play(stepped, 1);
  g_assert_cmpuint(carom_world_count(stepped->world, NULL), ==, 1);
  g_assert_cmpuint(carom_world_spawn(changed->world, "dot", 0, 0), ==, 2);
}

static void test_seed(void)
{
  g_autoptr(Stage) plain = stage_new(BRAWL, NULL);
  g_autoptr(Stage) early = stage_load(BRAWL, NULL);
  g_autoptr(Stage) late = stage_new(BRAWL, NULL);

  carom_world_set_seed(early->world, 2);
  carom_world_set_seed(late->world, 2);
  stage_play(plain, 40);
  stage_play(early, 40);
  stage_play(late, 40);
  g_assert_cmpuint(carom_world_hash(early->world), !=, carom_world_hash(plain->world));
  g_assert_cmpuint(carom_world_hash(late->world), ==, carom_world_hash(plain->world));
}

static void test_settings_change_no_result(void)
{
  g_autoptr(Stage) plain = stage_new(BRAWL, NULL);
  g_autoptr(Stage) tuned = stage_load(BRAWL, NULL);

  carom_world_set_threads(tuned->world, 7);
  carom_world_set_portable(tuned->world, TRUE);
  carom_world_record(tuned->world, CAROM_EVENT_ALL);
  stage_play(plain, 40);
  stage_play(tuned, 40);
  g_assert_cmpuint(carom_world_event_total(plain->world, CAROM_EVENT_DEATH), >, 0);
  g_assert_cmpuint(carom_world_hash(tuned->world), ==, carom_world_hash(plain->world));
}

static void test_last_tick(void)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(Stage) stage = stage_new("ticks: 2", NULL);

  stage_play(stage, 1);
  g_assert_false(carom_world_is_over(stage->world));
  stage_play(stage, 1);
  g_assert_true(carom_world_is_over(stage->world));
  g_assert_false(carom_world_step(stage->world, &error));
  g_assert_no_error(error);
  g_assert_null(carom_world_outcome(stage->world));
  g_assert_null(carom_world_error(stage->world));

  carom_world_set_ticks(stage->world, CAROM_ENDLESS);
  stage_play(stage, 1000);
  g_assert_cmpint(carom_world_tick(stage->world), ==, 1002);
}

static void test_outcome(void)
{
  g_autoptr(Stage) stage = stage_new("objects: [{type: dot, lifetime: 3}]\n"
                                     "until: [{count: dot, is: 0, outcome: gone}]",
                                     NULL);
  g_autoptr(CaromSnapshot) start = carom_world_snapshot(stage->world);

  stage_play(stage, 3);
  g_assert_true(carom_world_is_over(stage->world));
  g_assert_cmpstr(carom_world_outcome(stage->world), ==, "gone");
  g_assert_true(carom_world_restore(stage->world, start));
  g_assert_null(carom_world_outcome(stage->world));
  g_assert_false(carom_world_is_over(stage->world));
}

static void test_object_limit(void)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(Stage) stage =
      stage_load("objects: [{type: dot, grid: {columns: 3, rows: 1, step: [9, 0]}}]\n"
                 "script: [{tick: 2, spawn: {type: ball}}]",
                 NULL);

  carom_world_set_max_objects(stage->world, 3);
  stage_play(stage, 1);

  g_autoptr(CaromSnapshot) before = carom_world_snapshot(stage->world);

  g_assert_false(carom_world_step(stage->world, &error));
  g_assert_error(error, CAROM_ERROR, CAROM_ERROR_LIMIT);
  assert_mentions(error->message, "tick 2");
  g_assert_true(carom_world_is_over(stage->world));
  g_assert_cmpstr(carom_world_error(stage->world)->message, ==, error->message);
  g_assert_cmpuint(carom_world_count(stage->world, "dot"), ==, 3);
  g_assert_null(carom_world_snapshot(stage->world));
  g_assert_false(carom_world_step(stage->world, NULL));

  carom_world_set_max_objects(stage->world, 4);
  g_assert_true(carom_world_restore(stage->world, before));
  g_assert_null(carom_world_error(stage->world));
  stage_play(stage, 1);
  g_assert_cmpuint(carom_world_count(stage->world, NULL), ==, 4);
}

static void test_contact_limit(void)
{
  const char *pile = "rules: [{between: [dot, dot], use: tally}]\n"
                     "objects: [{type: dot, grid: {columns: 4, rows: 1, step: [0.1, 0]}}]";
  g_autoptr(GError) error = NULL;
  g_autoptr(Stage) under = stage_load(pile, NULL);
  g_autoptr(Stage) over = stage_load(pile, NULL);

  carom_world_set_max_contacts(under->world, 6);
  stage_play(under, 1);
  carom_world_set_max_contacts(over->world, 5);
  g_assert_false(carom_world_step(over->world, &error));
  g_assert_error(error, CAROM_ERROR, CAROM_ERROR_LIMIT);
}

static void say_key(CaromCall *call)
{
  uint32_t key = carom_key(call, "fire");

  say(call, "%s%s", key & CAROM_KEY_HELD ? "held" : "up", key & CAROM_KEY_PRESSED ? "!" : "");
  g_assert_cmpuint(carom_key(call, NULL), ==, 0);
  g_assert_cmpuint(carom_key(call, "other"), ==, 0);
}

static void test_keys(void)
{
  g_autoptr(Stage) stage = stage_new("rules: [{for: ball, use: probe}]\n"
                                     "script: [{tick: 5, press: fire}]",
                                     PROBE(.pulse = say_key));

  carom_world_press(stage->world, "fire");
  g_assert_false(carom_world_is_held(stage->world, "fire"));
  stage_play(stage, 2);
  g_assert_true(carom_world_is_held(stage->world, "fire"));
  carom_world_release(stage->world, "fire");
  stage_play(stage, 1);
  assert_said(stage, "held!; held; up");

  carom_world_press(stage->world, "fire");
  carom_world_release(stage->world, "fire");
  stage_play(stage, 1);
  carom_world_release(stage->world, "fire");
  stage_play(stage, 2);
  assert_said(stage, "up!; up!; up");
}

static void test_counters_and_firings(void)
{
  g_autoptr(Stage) stage = stage_new("rules: [{between: [ball, dot], use: tally},\n"
                                     "        {for: wall, use: tally, with: {counter: walls}}]\n"
                                     "objects: [{type: ball}, {type: dot}, {type: wall}]",
                                     NULL);

  g_assert_true(carom_world_add(stage->world, "zebra", 2));
  g_assert_true(carom_world_add(stage->world, "apple", -0.5));
  stage_play(stage, 1);
  for (size_t i = 0; carom_world_counter_name(stage->world, i); i++) {
    const char *name = carom_world_counter_name(stage->world, i);

    stage_say(stage, "%s %g", name, carom_world_counter(stage->world, name));
  }
  assert_said(stage, "score 1; walls 0; zebra 2; apple -0.5");
  g_assert_cmpfloat(carom_world_counter(stage->world, "unheard-of"), ==, 0);
  g_assert_cmpuint(carom_world_rule_firings(stage->world, 1), ==, 1);
  g_assert_cmpuint(carom_world_rule_firings(stage->world, 2), ==, 0);
  g_assert_cmpuint(carom_world_rule_firings(stage->world, 3), ==, 0);
}

static void meddle(CaromCall *call)
{
  Stage *stage = call->user_data;

  say(call, "rule %u tick %d", carom_world_running_rule(stage->world),
      N(carom_world_tick(stage->world)));
  g_assert_null(carom_world_snapshot(stage->world));
  g_assert_false(carom_world_restore(stage->world, stage->data));
  g_assert_false(carom_world_step(stage->world, NULL));
  g_assert_false(carom_world_kill(stage->world, call->self, NULL));
}

static void test_calls_from_a_hook(void)
{
  g_autoptr(Stage) stage = stage_new("rules: [{for: dot, use: tally}, {for: ball, use: probe}]\n"
                                     "objects: [{type: ball}]",
                                     PROBE(.tick = meddle));
  g_autoptr(CaromSnapshot) start = carom_world_snapshot(stage->world);

  stage->data = start;
  stage_play(stage, 2);
  assert_said(stage, "rule 2 tick 1; rule 2 tick 2");
  g_assert_cmpuint(carom_world_running_rule(stage->world), ==, 0);
  g_assert_true(carom_world_is_alive(stage->world, 1));
}

static char *play_and_log(CaromWorld *world, int ticks)
{
  GString *log = g_string_new(NULL);

  for (int i = 0; i < ticks; i++)
    g_assert_true(carom_world_step(world, NULL));
  for (CaromEvent event; carom_world_next_event(world, &event);)
    carom_event_append_json(&event, log);
  return g_string_free(log, FALSE);
}

static void test_snapshot(void)
{
  g_autoptr(Stage) stage = stage_new(BRAWL, NULL);
  g_autoptr(Stage) stranger = stage_new(BRAWL, NULL);
  g_autoptr(CaromWorld) sibling = carom_world_new(carom_world_scenario(stage->world));

  stage_play(stage, 10);
  carom_world_set_team(stage->world, carom_world_spawn(stage->world, "wall", 5, 5), "late-name");

  g_autoptr(CaromSnapshot) snapshot = carom_world_snapshot(stage->world);
  uint64_t hash = carom_world_hash(stage->world);

  g_assert_cmpint(carom_snapshot_tick(snapshot), ==, 10);
  g_assert_cmpuint(carom_snapshot_size(snapshot), >, 40 * sizeof(CaromVec));
  carom_world_record(stage->world, CAROM_EVENT_ALL);
  carom_world_record(sibling, CAROM_EVENT_ALL);

  g_autofree char *first = play_and_log(stage->world, 30);

  stage_play(stage, 5); /* leaves events unread */
  g_assert_true(carom_world_restore(stage->world, snapshot));
  g_assert_true(carom_world_restore(sibling, snapshot));
  g_assert_false(carom_world_restore(stranger->world, snapshot));
  g_assert_cmpint(carom_world_tick(stranger->world), ==, 0);
  g_assert_cmpuint(carom_world_hash(stage->world), ==, hash);
  g_assert_cmpuint(carom_world_hash(sibling), ==, hash);

  g_autofree char *again = play_and_log(stage->world, 30);
  g_autofree char *elsewhere = play_and_log(sibling, 30);

  assert_mentions(first, "\"death\"");
  g_assert_cmpstr(again, ==, first);
  g_assert_cmpstr(elsewhere, ==, first);
}

static void test_snapshot_of_pending_input(void)
{
  g_autoptr(Stage) stage = stage_new("objects: [{type: ball}]", NULL);

  carom_world_move_to(stage->world, 1, 7, 0);
  carom_world_press(stage->world, "fire");

  g_autoptr(CaromSnapshot) snapshot = carom_world_snapshot(stage->world);

  carom_world_move_to(stage->world, 1, 0, 9);
  carom_world_press(stage->world, "jump");
  g_assert_true(carom_world_restore(stage->world, snapshot));
  stage_play(stage, 1);
  assert_field(stage, 1, CAROM_X, 7);
  g_assert_true(carom_world_is_held(stage->world, "fire"));
  g_assert_false(carom_world_is_held(stage->world, "jump"));
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/world/load", test_load);
  g_test_add_func("/world/start", test_start);
  g_test_add_func("/world/seed", test_seed);
  g_test_add_func("/world/settings-change-no-result", test_settings_change_no_result);
  g_test_add_func("/world/last-tick", test_last_tick);
  g_test_add_func("/world/outcome", test_outcome);
  g_test_add_func("/world/object-limit", test_object_limit);
  g_test_add_func("/world/contact-limit", test_contact_limit);
  g_test_add_func("/world/keys", test_keys);
  g_test_add_func("/world/counters-and-firings", test_counters_and_firings);
  g_test_add_func("/world/calls-from-a-hook", test_calls_from_a_hook);
  g_test_add_func("/world/snapshot", test_snapshot);
  g_test_add_func("/world/snapshot-of-pending-input", test_snapshot_of_pending_input);
  return g_test_run();
}
