/* Going back and forth in a run, recording it, and its history: all on one thread. */
#include <gio/gio.h>
#include <glib/gstdio.h>
#include <string.h>

#include "run/recording.h"
#include "run/run.h"
#include "run/words.h"
#include "support.h"

static Run *start(RunSource *source)
{
  g_autoptr(GError) error = NULL;
  Run *run = run_new(source, NULL, &(ViewOptions){.show = CAROM_SHOW_DEFAULT}, &error);
  g_assert_no_error(error);
  return run;
}

/* Returns how many pieces of work it took. */
static int go(Run *run, int64_t tick)
{
  int pieces = 0;
  for (; !run_is_at(run, tick); pieces++)
    run_approach(run, tick);
  return pieces;
}

static void hold_right(Run *run, int64_t from, int64_t until)
{
  go(run, from);
  run_key(run, g_intern_string("right"), true);
  go(run, until);
  run_key(run, g_intern_string("right"), false);
}

static double cart_x(Run *run)
{
  g_autoptr(RunState) state = run_get_state(run);
  return position_in(state->frame, CART).x;
}

/* A line for each entry of a history that a filter wants. */
static char *tell(History *history, uint32_t kinds, const char *words)
{
  g_autoptr(EntryFilter) filter = filter_new(kinds, 0, words);
  g_autoptr(GArray) numbers = g_array_new(FALSE, FALSE, sizeof(uint64_t));
  history_search(history, filter, &(HistorySpan){0}, numbers);
  GString *text = g_string_new(NULL);
  for (guint i = 0; i < numbers->len; i++) {
    g_auto(HistoryEntry) entry = {0};
    g_assert_true(history_get(history, g_array_index(numbers, uint64_t, i), &entry));
    g_auto(GStrv) what = words_for_entry(&entry, history_scenario(history));
    g_string_append_printf(text, "%d %s\n", (int)entry.tick, what[0]);
  }
  return g_string_free(text, FALSE);
}

static void assert_tells(History *history, uint32_t kinds, const char *words, const char *expected)
{
  g_autofree char *told = tell(history, kinds, words);
  g_assert_cmpstr(told, ==, expected);
}

static void test_rewinding_is_exact_within_any_budget(void)
{
  enum { TICKS = 600 };
  const size_t budgets[] = {0, 60000, 1 << 30};
  int pieces[G_N_ELEMENTS(budgets)];
  for (size_t i = 0; i < G_N_ELEMENTS(budgets); i++) {
    g_autoptr(RunSource) source = range_source("ticks=600", "world.edges=bounce", NULL);
    edit_range("objects:\n", "objects:\n  - {type: shot, scatter: {count: 20, speed: 3}}\n");
    source->rewind_bytes = budgets[i];
    g_autoptr(Run) run = start(source);
    size_t limit = MAX(budgets[i], run_rewind_bytes(run));

    uint64_t hashes[TICKS + 1];
    for (int tick = 0; tick <= TICKS; tick++) {
      go(run, tick);
      hashes[tick] = run_hash(run);
      g_assert_cmpuint(run_rewind_bytes(run), <=, limit);
      if (tick % 7 == 0)
        run_key(run, g_intern_string("right"), tick % 3 == 0);
    }
    pieces[i] = go(run, TICKS - 1);

    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int jump = 0; jump < 30; jump++) {
      int tick = g_rand_int_range(random, 0, TICKS + 1);
      go(run, tick);
      g_assert_cmpuint(run_hash(run), ==, hashes[tick]);
    }
  }
  g_assert_cmpint(pieces[0], ==, TICKS);
  g_assert_cmpint(pieces[1], <, pieces[0]);
  g_assert_cmpint(pieces[2], <, 100);
}

static void test_a_key_after_a_rewind_starts_another_future(void)
{
  g_autoptr(RunSource) source = range_source(NULL, NULL);
  g_autoptr(Run) run = start(source);
  hold_right(run, 10, 100);
  go(run, 150);
  g_assert_cmpfloat(cart_x(run), ==, 50 + 90 * 0.5);

  /* Merely looking back loses nothing. */
  run_let_go(run);
  go(run, 5);
  run_key(run, g_intern_string("right"), false);
  go(run, 150);
  g_assert_cmpfloat(cart_x(run), ==, 50 + 90 * 0.5);

  hold_right(run, 20, 30);
  g_autoptr(RunState) state = run_get_state(run);
  assert_tells(state->history, CAROM_EVENT_HIT, NULL, "");
  g_assert_cmpint(carom_frame_info(state->furthest)->tick, ==, 30);
  go(run, 150);
  g_assert_cmpfloat(cart_x(run), ==, 50 + 20 * 0.5);

  run_forget_play(run);
  go(run, 150);
  g_assert_cmpfloat(cart_x(run), ==, 50);
}

static void test_the_pointer_leaves_a_saved_play_alone_until_a_key(void)
{
  edit_range("{for: cart, use: probe}", "{for: trolley, use: control, with: {pointer: mouse}}");
  g_autoptr(RunSource) source =
      range_source("script=[{tick: 5, axis: mouse, to: [52, 170]}]", NULL);
  g_autoptr(Run) run = start(source);
  run_point(run, g_intern_string("mouse"), (CaromVec){45, 170});
  go(run, 4);
  g_assert_cmpfloat(cart_x(run), ==, 50);
  go(run, 20);
  run_key(run, g_intern_string("mouse-left"), true);
  run_point(run, g_intern_string("mouse"), (CaromVec){45, 170});
  go(run, 40);
  g_assert_cmpfloat(cart_x(run), ==, 45);
}

static void test_a_stopped_run_can_be_rewound(void)
{
  g_autoptr(RunSource) source = range_source("rules.4.with.fail-at=50", NULL);
  g_autoptr(Run) run = start(source);
  for (int round = 0; round < 2; round++) {
    go(run, 200);
    g_autoptr(RunState) stopped = run_get_state(run);
    g_assert_cmpint(stopped->tick, ==, 50);
    g_assert_cmpint(stopped->last_tick, ==, 50);
    assert_has(stopped->stop, "the probe gave up");

    go(run, 49);
    g_autoptr(RunState) before = run_get_state(run);
    g_assert_null(before->stop);
    g_assert_false(before->over);
  }
}

static void test_history_is_told_once_and_filtered(void)
{
  g_autoptr(RunSource) source = range_source(NULL, NULL);
  g_autoptr(Run) run = start(source);
  go(run, 100);
  go(run, 3);
  go(run, 120);
  g_autoptr(RunState) state = run_get_state(run);
  assert_tells(state->history, CAROM_EVENT_HIT | CAROM_EVENT_BLOCKED, NULL,
               "44 shot #3 hit mark for 1\n"
               "49 shot #4 tried to hit mark for 1\n"
               "69 shot #5 hit mark for 1\n");
  assert_tells(state->history, CAROM_EVENT_ALL, "IMMUN", "49 shot #4 tried to hit mark for 1\n");
  assert_tells(state->history, CAROM_EVENT_ALL, " spent  #4", "49 shot #4 died (spent)\n");
  assert_tells(state->history, CAROM_EVENT_DEATH, "target",
               "44 shot #3 died (spent)\n49 shot #4 died (spent)\n69 mark died\n"
               "69 shot #5 died (spent)\n");
  assert_tells(state->history, CAROM_EVENT_DEATH, "target died", "69 mark died\n");
  assert_tells(state->history, CAROM_EVENT_ALL, "mark died", "69 mark died\n");

  g_autoptr(GArray) deaths = history_deaths(state->history);
  g_assert_cmpmem(deaths->data, deaths->len * sizeof(Deaths),
                  ((Deaths[]){{44, 1}, {49, 1}, {69, 2}}), 3 * sizeof(Deaths));
}

static void assert_found_by_its_words(const HistoryEntry *entry, const CaromScenario *scenario)
{
  g_auto(GStrv) lines = words_for_entry(entry, scenario);
  g_autofree char *shown = g_strdelimit(g_strjoinv(" ", lines), "\n", ' ');
  g_autoptr(EntryFilter) filter = filter_new(CAROM_EVENT_ALL, 0, shown);
  if (!filter_wants(filter, entry, scenario))
    g_test_fail_printf("the filter does not find \"%s\"", shown);
}

static void test_each_event_is_found_by_the_words_that_show_it(void)
{
  const char *const examples[] = {"tower-defence", "spacewar-duel",    "epidemic",
                                  "sword-duel",    "pinball",          "platformer",
                                  "dungeon",       "foxes-and-rabbits"};
  g_autoptr(RunSource) plain = range_source(NULL, NULL);
  for (size_t i = 0; i < G_N_ELEMENTS(examples); i++) {
    g_autofree char *path =
        g_strdup_printf("%s/data/examples/%s.yaml", g_getenv("CAROM_SOURCE"), examples[i]);
    g_autoptr(RunSource) source = source_for_file(plain, path);
    g_autoptr(Run) run = start(source);
    go(run, 300);
    g_autoptr(RunState) state = run_get_state(run);
    uint64_t number = 0;
    for (HistoryEntry entry; number < 3000 && history_get(state->history, number, &entry);
         number++) {
      assert_found_by_its_words(&entry, state->scenario);
      entry_clear(&entry);
    }
    g_assert_cmpuint(number, >, 0);
  }
}

static void test_history_is_bounded(void)
{
  g_autoptr(RunSource) source = range_source(NULL, NULL);
  g_autoptr(CaromScenario) scenario = source_load(source, NULL);
  g_autoptr(History) history = history_new(scenario, 2);
  for (int64_t tick = 0; tick <= 50000; tick++) {
    g_assert_true(history_begin_tick(history, tick));
    history_add(history, &(HistoryEntry){CAROM_EVENT_DEATH, .fatal_kind = "impact", .tick = tick,
                                         .subject.id = 7});
    history_mark_death(history, tick);
  }
  assert_tells(history, CAROM_EVENT_ALL, NULL, "49999 object #7 died\n50000 object #7 died\n");

  g_autoptr(GArray) deaths = history_deaths(history);
  g_assert_cmpuint(deaths->len, <=, 4096);
  g_assert_cmpint(g_array_index(deaths, Deaths, 0).tick, ==, 0);
  g_assert_cmpint(g_array_index(deaths, Deaths, deaths->len - 1).tick, >, 49950);
  uint64_t total = 0;
  for (guint i = 0; i < deaths->len; i++)
    total += g_array_index(deaths, Deaths, i).count;
  g_assert_cmpuint(total, ==, 50001);

  /* Playing a tick that was let go brings its events back. */
  g_assert_false(history_begin_tick(history, 49999));
  g_assert_true(history_begin_tick(history, 10));
  history_add(history, &(HistoryEntry){CAROM_EVENT_SPAWN, .tick = 10, .subject.id = 7});
  assert_tells(history, CAROM_EVENT_ALL, NULL, "10 object #7 was added\n");
}

static void test_a_recording_replays_with_its_settings(void)
{
  edit_range("at: [50, 170]}", "at: [50, 170]}\n  - {type: shot, scatter: {count: 30, speed: 2}}");
  edit_range("name: Range", "name: Range\nexpect: [{tick: 190, count: cart, is: 1}]");
  g_autoptr(RunSource) plain = range_source("world.seed=3", "world.edges=wrap", NULL);
  plain->flags.has_seed = true;
  plain->flags.seed = UINT64_MAX;
  g_autoptr(RunSource) source = source_with_trial(plain, "rules.4.with.speed", "0.1");
  g_autoptr(Run) run = start(source);
  hold_right(run, 3, 40);
  go(run, 90);
  g_autoptr(RunState) end = run_get_state(run);
  go(run, 20);
  g_autoptr(RunState) rewound = run_get_state(run);

  g_assert_cmpint(g_mkdir("my \"plays\"", 0700), ==, 0);
  g_assert_true(recording_save(rewound, "my \"plays\"/é.yaml", NULL));
  assert_replays("my \"plays\"/é.yaml", end->frame);

  g_autoptr(RunSource) saved = source_for_file(source, "my \"plays\"/é.yaml");
  g_autoptr(Run) replay = start(saved);
  go(replay, CAROM_ENDLESS);
  g_autoptr(RunState) replayed = run_get_state(replay);
  g_autofree char *events = tell(end->history, CAROM_EVENT_ALL, NULL);
  assert_tells(replayed->history, CAROM_EVENT_ALL, NULL, events);

  g_autoptr(GError) error = NULL;
  g_assert_false(recording_save(replayed, "./range.yaml", &error));
  assert_has(error->message, "another name");
}

static void test_flags_survive_a_shell(void)
{
  g_autoptr(RunSource) plain = range_source("ticks=5", NULL);
  g_autoptr(RunSource) first = source_with_trial(plain, "rules.1.with.kind", "a");
  g_autoptr(RunSource) second = source_with_trial(first, "rules.1.with.kind", "it's $(odd)");
  g_autofree char *flags = source_flags(second);
  g_autofree char *command = g_strconcat("printf '%s\\n' ", flags, NULL);
  g_autofree char *words = run_program((const char *[]){"sh", "-c", command, NULL});
  g_assert_cmpstr(words, ==, "--set\nticks=5\n--set\nrules.1.with.kind=it's $(odd)\n");
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  add_test("/run/rewinding-is-exact", test_rewinding_is_exact_within_any_budget);
  add_test("/run/another-future", test_a_key_after_a_rewind_starts_another_future);
  add_test("/run/pointer", test_the_pointer_leaves_a_saved_play_alone_until_a_key);
  add_test("/run/stopped", test_a_stopped_run_can_be_rewound);
  add_test("/history/filtered", test_history_is_told_once_and_filtered);
  add_test("/history/found-by-its-words", test_each_event_is_found_by_the_words_that_show_it);
  add_test("/history/bounded", test_history_is_bounded);
  add_test("/recording/replays", test_a_recording_replays_with_its_settings);
  add_test("/source/flags", test_flags_survive_a_shell);
  return g_test_run();
}
