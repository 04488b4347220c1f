/* The player and its worker, with no display. */
#include <glib/gstdio.h>
#include <string.h>

#include "player/player.h"
#include "support.h"

static RunState *settle(Player *player)
{
  WAIT_UNTIL(!player_is_busy(player));
  return player_state(player);
}

static Player *open_at(RunSource *source, int64_t tick)
{
  Player *player = player_new();
  player_open(player, source);
  source_unref(source);
  g_assert_nonnull(settle(player));
  player_seek(player, tick);
  settle(player);
  return player;
}

static void play_until_paused(Player *player)
{
  while (player_is_playing(player)) {
    player_advance(player, 0.1);
    settle(player);
  }
}

static double x_of(Player *player, CaromId id)
{
  return position_in(player_state(player)->frame, id).x;
}

static void test_play_keeps_the_rate_and_moves_smoothly(void)
{
  g_autoptr(Player) player = open_at(range_source("world.rate=32", NULL), 0);
  player_set_speed(player, 0.5);
  player_set_playing(player, true);
  for (int picture = 0; picture <= 64; picture++) {
    player_advance(player, 1.0 / 64);
    double painted = (double)player_state(player)->tick - 1 + player_fraction(player);
    g_assert_cmpfloat(painted, ==, picture / 4.0);
    settle(player);
  }

  player_set_speed(player, 64);
  play_until_paused(player);
  g_assert_cmpint(player_state(player)->tick, ==, 200);
  player_set_playing(player, true);
  g_assert_cmpint(settle(player)->tick, ==, 0);
}

static void test_steps_add_up(void)
{
  g_autoptr(Player) player = open_at(range_source(NULL, NULL), 10);
  for (int i = 0; i < 25; i++)
    player_seek(player, player_goal(player) + (i < 20 ? 1 : -1));
  g_assert_cmpint(settle(player)->tick, ==, 25);
  player_seek(player, -1);
  g_assert_cmpint(settle(player)->tick, ==, 0);
  player_seek(player, CAROM_ENDLESS);
  g_assert_cmpint(settle(player)->tick, ==, 200);
}

static void test_it_pauses_on_events(void)
{
  g_autoptr(Player) player = open_at(range_source(NULL, NULL), 0);
  g_autoptr(EntryFilter) hits = filter_new(CAROM_EVENT_HIT, MARK, NULL);
  player_set_speed(player, 16);
  player_play_until(player, hits);
  play_until_paused(player);
  g_assert_cmpint(player_state(player)->tick, ==, 44);

  g_autoptr(EntryFilter) deaths = filter_new(CAROM_EVENT_DEATH, 0, "shot");
  player_pause_on(player, deaths);
  const int64_t pauses[] = {49, 69, 200};
  for (size_t i = 0; i < G_N_ELEMENTS(pauses); i++) {
    player_set_playing(player, true);
    play_until_paused(player);
    g_assert_cmpint(player_state(player)->tick, ==, pauses[i]);
  }
}

static void test_a_later_seek_overtakes_a_slow_one(void)
{
  g_autoptr(Player) player = open_at(
      range_source("ticks=1e12", "rules.4.with.gate=gate", "rules.4.with.stall-at=30", NULL), 0);
  player_seek(player, CAROM_ENDLESS);
  WAIT_UNTIL(g_file_test("gate", G_FILE_TEST_EXISTS));
  player_halt(player);
  g_remove("gate");
  g_assert_cmpint(settle(player)->tick, ==, 30);

  /* With no gate: the first seek may pass tick 40, and the way back would stall at 30 again. */
  g_autoptr(Player) ungated = open_at(range_source("ticks=1e12", NULL), 30);
  player_seek(ungated, CAROM_ENDLESS);
  player_seek(ungated, 40);
  g_assert_cmpint(settle(ungated)->tick, ==, 40);
}

/* As the window does on each frame. The point is what ThreadSanitizer sees. */
static void test_it_is_read_while_the_worker_plays(void)
{
  g_autoptr(Player) player = open_at(range_source(NULL, NULL), 0);
  g_autoptr(EntryFilter) hits = filter_new(CAROM_EVENT_HIT, 0, "mark");
  g_autoptr(GArray) found = g_array_new(FALSE, FALSE, sizeof(uint64_t));
  g_autoptr(RunState) first = run_state_ref(player_state(player));
  cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 32, 32);
  cairo_t *cr = cairo_create(image);
  HistorySpan seen = {0};

  player_set_options(player, &(ViewOptions){{MARK}, CAROM_SHOW_TRAILS, .matrix = true});
  for (int64_t tick = 10; tick <= 100; tick += 10) {
    g_autoptr(RunState) state = run_state_ref(player_state(player));
    player_seek(player, tick);
    history_search(state->history, hits, &seen, found);
    carom_paint(cr, state->frame, 1, &(CaromCamera){32, 32, {100, 100}, 0.1},
                &(CaromStyle){.show = CAROM_SHOW_TRAILS});
    settle(player);
  }
  history_search(first->history, hits, &seen, found);
  g_assert_cmpuint(found->len, ==, 2);
  g_assert_cmpfloat(position_in(first->frame, CART).x, ==, 50);
  cairo_destroy(cr);
  cairo_surface_destroy(image);
}

static void test_a_refused_trial_is_taken_back(void)
{
  g_autoptr(Player) player = open_at(range_source(NULL, NULL), 45);
  player_select(player, MARK, 0);
  player_try(player, "rules.strike.with.amount", "0.25");
  g_assert_cmpfloat(settle(player)->details[0].object.health, ==, 1.75);

  player_try(player, "rules.strike.with.amount", "-1");
  g_assert_cmpfloat(settle(player)->details[0].object.health, ==, 1.75);
  assert_has(player_error(player), "amount");
  g_autofree char *flags = source_flags(player_source(player));
  g_assert_cmpstr(flags, ==, "--set rules.strike.with.amount=0.25");

  player_try(player, NULL, NULL);
  g_assert_cmpfloat(settle(player)->details[0].object.health, ==, 1);
  g_assert_null(player_error(player));
}

static void test_the_picture_goes_back_with_a_refused_trial(void)
{
  g_autoptr(Player) player = open_at(range_source("rules.4.with.gate=gate", NULL), 45);
  player_try(player, "rules.4.with.stall-at", "30");
  while (!g_file_test("gate", G_FILE_TEST_EXISTS))
    g_usleep(2000); /* the player must not hear that it loaded */
  player_try(player, "rules.4.with.stall-at", "0");
  g_remove("gate");
  g_assert_true(settle(player)->source == player_source(player));
  g_assert_cmpuint(source_trial_count(player_source(player)), ==, 0);
  g_assert_true(player_took_back(player));
  assert_has(player_error(player), "stall-at");
}

static void test_it_follows_includes_good_and_bad(void)
{
  g_autoptr(Player) player = open_at(range_source(NULL, NULL), 10);
  write_file("more.yaml", "types: {rock: {shape: {circel: 1}}}");
  edit_range("name: Range", "include: [more.yaml]");
  WAIT_UNTIL(player_error(player));
  assert_has(player_error(player), "more.yaml:1:");

  write_file("more.yaml", "types: {rock: {shape: {circle: 1}}}");
  WAIT_UNTIL(!player_error(player));
  g_assert_cmpint(settle(player)->tick, ==, 10);
  g_assert_cmpuint(carom_scenario_find_type(player_state(player)->scenario, "rock"), ==, 1);
}

static void test_it_waits_for_a_missing_plugin(void)
{
  g_remove("plugins/probe.so");
  g_autoptr(RunSource) source = range_source(NULL, NULL);
  g_autoptr(Player) player = player_new();
  player_open(player, source);
  g_assert_null(settle(player));
  assert_has(player_error(player), "probe");

  install_probe(1);
  WAIT_UNTIL(player_state(player));
  g_assert_null(player_error(player));
}

static void test_keys_outlast_a_reload_but_not_a_restart(void)
{
  g_autoptr(Player) player = open_at(range_source(NULL, NULL), 10);
  player_key(player, "right", true);
  for (int i = 0; i < 4; i++)
    player_seek(player, player_goal(player) + 1);
  player_try(player, "rules.4.with.speed", "3");
  settle(player);
  player_key(player, "right", false);
  player_seek(player, 30);
  settle(player);
  g_assert_cmpfloat(x_of(player, CART), ==, 50 + 4 * 3);

  player_restart(player);
  player_seek(player, 30);
  settle(player);
  g_assert_cmpfloat(x_of(player, CART), ==, 50);
}

static void test_opening_drops_the_run_before(void)
{
  g_autoptr(Player) player = open_at(range_source(NULL, NULL), 10);
  write_file("dot.yaml", "{name: Dot, types: {dot: {shape: {circle: 1}}}}");
  g_autoptr(RunSource) dot = source_for_file(player_source(player), "dot.yaml");
  player_seek(player, 100);
  player_open(player, dot);
  WAIT_UNTIL(player_state(player));
  g_assert_cmpstr(carom_scenario_info(player_state(player)->scenario)->name, ==, "Dot");
  g_assert_cmpint(settle(player)->tick, ==, 0);

  player_close(player);
  g_assert_null(settle(player));
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  add_test("/player/rate", test_play_keeps_the_rate_and_moves_smoothly);
  add_test("/player/steps", test_steps_add_up);
  add_test("/player/pause-on-events", test_it_pauses_on_events);
  add_test("/player/overtaking", test_a_later_seek_overtakes_a_slow_one);
  add_test("/player/reading", test_it_is_read_while_the_worker_plays);
  add_test("/player/trials", test_a_refused_trial_is_taken_back);
  add_test("/player/taking-back", test_the_picture_goes_back_with_a_refused_trial);
  add_test("/player/includes", test_it_follows_includes_good_and_bad);
  add_test("/player/missing-plugin", test_it_waits_for_a_missing_plugin);
  add_test("/player/keys", test_keys_outlast_a_reload_but_not_a_restart);
  add_test("/player/opening", test_opening_drops_the_run_before);
  return g_test_run();
}
