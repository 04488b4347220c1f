/* The limit on memory, against each way in which a plugin or a program can make a world grow. */
#include "stage.h"

#include <carom/save.h>

enum { LIMIT = 2 << 20, SLACK = 6 << 20, ENDLESS = 100000000, BIG = 1 << 16 };

#define ONE_BALL "rules: [{for: ball, use: probe}]\nobjects: [{type: ball}]"
#define CROWD                                                                                      \
  "objects: [{type: ball, grid: {columns: 20, step: [0, 0]}}, {type: dot, grid: {columns: 20, "    \
  "step: [0, 0]}}]\n"

static void assert_stops(Stage *stage)
{
  g_autoptr(GError) error = NULL;

  carom_world_set_max_memory(stage->world, LIMIT);
  carom_world_set_ticks(stage->world, CAROM_ENDLESS);
  while (carom_world_step(stage->world, &error))
    g_assert_cmpuint(carom_world_memory(stage->world), <=, LIMIT);
  g_assert_error(error, CAROM_ERROR, CAROM_ERROR_LIMIT);
  g_assert_nonnull(strstr(error->message, "limit of 2 MiB of memory; --max-memory"));
  g_assert_cmpuint(carom_world_memory(stage->world), <=, LIMIT + SLACK);
}

/* ---- One hook that never has enough, and checks nothing -------------------------------------- */

static void make_blocks(CaromCall *call)
{
  for (uint64_t key = 0; key < 1000; key++)
    ((char *)carom_block(call, 0, key, BIG))[BIG - 1] = 1;
}

static void take_scratch(CaromCall *call)
{
  for (int i = 0; i < 1000; i++)
    ((char *)carom_scratch(call, BIG, 1))[BIG - 1] = 1;
}

static void ask_for_all(CaromCall *call)
{
  for (int i = 0; i < ENDLESS && carom_all(call, NULL).count > 0; i++)
    continue;
}

static void make_names(CaromCall *call)
{
  char text[32] = "first";

  for (int i = 0; i < ENDLESS && carom_name(call, text); i++)
    g_snprintf(text, sizeof text, "%d", i);
}

static void spawn(CaromCall *call)
{
  for (int i = 0; i < ENDLESS && carom_spawn(call, DOT, VEC(0, 0)); i++)
    continue;
}

static void place(CaromCall *call)
{
  for (int i = 0; i < 1000000; i++)
    carom_place(call, call->self, VEC(1, 1));
}

static void test_a_greedy_hook(const void *data)
{
  const CaromPlugin *probe = data;
  g_autoptr(Stage) stage = stage_new(ONE_BALL, probe);

  assert_stops(stage);
  g_assert_true(
      g_str_has_prefix(carom_world_error(stage->world)->message, "tick 1, rule 1 (plugin probe"));
}

/* ---- Growth that no hook asks for ------------------------------------------------------------ */

static void do_nothing(CaromCall *call G_GNUC_UNUSED)
{
}

static void test_objects_states(void)
{
  g_autoptr(Stage) stage = stage_load(CROWD "rules: [{for: round, use: probe}]",
                                      PROBE(.object_size = BIG, .tick = do_nothing));

  assert_stops(stage);
}

static void test_contacts_states(void)
{
  g_autoptr(Stage) stage = stage_load(CROWD "rules: [{between: [ball, dot], use: probe}]",
                                      PROBE(.contact_size = BIG, .contact = do_nothing));

  assert_stops(stage);
}

static void note(CaromCall *call)
{
  carom_note(call, 0, "again");
}

static void test_events_count_until_they_are_read(void)
{
  g_autoptr(Stage) stage =
      stage_new(CROWD "rules: [{for: round, use: probe}]", PROBE(.tick = note));
  uint64_t before = carom_world_memory(stage->world);

  carom_world_record(stage->world, CAROM_EVENT_NOTE);
  assert_stops(stage);
  for (CaromEvent event; carom_world_next_event(stage->world, &event);)
    continue;
  g_assert_cmpuint(carom_world_memory(stage->world), <=, before + 1024);
}

/* ---- The largest that one call gives --------------------------------------------------------- */

static void ask_for_a_block(CaromCall *call)
{
  carom_block(call, 0, 0, (uint32_t) * (const uint64_t *)((Stage *)call->user_data)->data);
}

static void ask_for_scratch(CaromCall *call)
{
  carom_scratch(call, *(const uint64_t *)((Stage *)call->user_data)->data, 1);
}

static void assert_asking(CaromHook ask, uint64_t bytes, const char *complaint)
{
  g_autoptr(Stage) stage = stage_new(ONE_BALL, PROBE(.tick = ask));
  g_autoptr(GError) error = NULL;

  stage->data = &bytes;
  carom_world_set_max_memory(stage->world, 32 << 20);
  g_assert_cmpint(carom_world_step(stage->world, &error), ==, !complaint);
  if (complaint)
    assert_mentions(error->message, complaint);
}

static void test_the_largest_block_and_scratch(void)
{
  assert_asking(ask_for_a_block, 16 << 20, NULL);
  assert_asking(ask_for_a_block, (16 << 20) + 1, "at most 16 MiB");
  assert_asking(ask_for_scratch, UINT64_C(16) << 30, "limit of 32 MiB");
  assert_asking(ask_for_scratch, (UINT64_C(16) << 30) + 1, "at most 16 GiB");
}

/* ---- Going on -------------------------------------------------------------------------------- */

static void borrow(CaromCall *call)
{
  carom_scratch(call, LIMIT / 2, 1);
}

static void test_scratch_is_given_back(void)
{
  g_autoptr(Stage) stage =
      stage_new(CROWD "rules: [{for: round, use: probe}]", PROBE(.tick = borrow));

  carom_world_set_max_memory(stage->world, LIMIT);
  stage_play(stage, 3);
}

static void leak(CaromCall *call)
{
  carom_block(call, 0, (uint64_t)call->tick, BIG);
}

static void test_a_restored_world_stops_at_the_same_tick_or_goes_on(void)
{
  g_autoptr(Stage) stage = stage_new(ONE_BALL, PROBE(.tick = leak));
  g_autoptr(CaromSnapshot) start = carom_world_snapshot(stage->world);

  for (int round = 0; round < 2; round++) {
    assert_stops(stage);
    g_assert_cmpint(carom_world_tick(stage->world), ==, LIMIT / BIG);
    g_assert_true(carom_world_restore(stage->world, start));
  }
  carom_world_set_max_memory(stage->world, 0);
  stage_play(stage, 2 * LIMIT / BIG);
}

static void test_a_save_that_is_too_large_is_refused(void)
{
  g_autoptr(Stage) stage = stage_new(ONE_BALL, PROBE(.tick = leak));
  g_autoptr(GError) error = NULL;
  size_t size = 0;

  stage_play(stage, 2 * LIMIT / BIG);

  g_autoptr(GBytes) save = carom_world_save(stage->world, NULL);
  const void *bytes = g_bytes_get_data(save, &size);

  carom_world_set_max_memory(stage->world, LIMIT);
  g_assert_false(carom_world_resume(stage->world, bytes, size, &error));
  g_assert_error(error, CAROM_ERROR, CAROM_ERROR_LIMIT);
  carom_world_set_max_memory(stage->world, (uint64_t)3 * LIMIT);
  g_assert_true(carom_world_resume(stage->world, bytes, size, NULL));
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_data_func("/memory/blocks", PROBE(.tick = make_blocks), test_a_greedy_hook);
  g_test_add_data_func("/memory/scratch", PROBE(.tick = take_scratch), test_a_greedy_hook);
  g_test_add_data_func("/memory/queries", PROBE(.tick = ask_for_all), test_a_greedy_hook);
  g_test_add_data_func("/memory/names", PROBE(.tick = make_names), test_a_greedy_hook);
  g_test_add_data_func("/memory/spawns", PROBE(.tick = spawn), test_a_greedy_hook);
  g_test_add_data_func("/memory/changes", PROBE(.tick = place), test_a_greedy_hook);
  g_test_add_func("/memory/objects-states", test_objects_states);
  g_test_add_func("/memory/contacts-states", test_contacts_states);
  g_test_add_func("/memory/events", test_events_count_until_they_are_read);
  g_test_add_func("/memory/largest", test_the_largest_block_and_scratch);
  g_test_add_func("/memory/scratch-is-given-back", test_scratch_is_given_back);
  g_test_add_func("/memory/restore", test_a_restored_world_stops_at_the_same_tick_or_goes_on);
  g_test_add_func("/memory/save", test_a_save_that_is_too_large_is_refused);
  return g_test_run();
}
