/* The real window, with real input. */
#include <glib/gstdio.h>
#include <locale.h>
#include <string.h>

#include "driver.h"
#include "panels/matrix-grid.h"
#include "widgets/canvas.h"

static Player *player(void)
{
  return window_player(window);
}

static char *clipboard_text(void)
{
  g_auto(GValue) value = G_VALUE_INIT;
  g_value_init(&value, G_TYPE_STRING);
  GdkClipboard *clipboard = gtk_widget_get_clipboard(GTK_WIDGET(window));
  g_assert_true(gdk_content_provider_get_value(gdk_clipboard_get_content(clipboard), &value, NULL));
  return g_value_dup_string(&value);
}

static void drop_file(const char *path)
{
  g_auto(GValue) value = G_VALUE_INIT;
  g_value_take_object(g_value_init(&value, G_TYPE_FILE), g_file_new_for_path(path));
  g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(GTK_WIDGET(window));
  gboolean taken = FALSE;
  for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
    g_autoptr(GObject) controller = g_list_model_get_item(controllers, i);
    if (GTK_IS_DROP_TARGET(controller))
      g_signal_emit_by_name(controller, "drop", &value, 0.0, 0.0, &taken);
  }
  g_assert_true(taken);
}

static void test_it_offers_examples_and_opens_playing(void)
{
  RunSource *source = range_source(NULL, NULL);
  g_clear_pointer(&source->path, g_free);
  open_window(source);
  assert_shows("Open a Scenario");
  click(find("picture", 0));
  WAIT_UNTIL(player_state(player()) && player_state(player())->tick > 2);
  assert_has(player_source(player())->path, "data/examples/");

  drop_file("range.yaml");
  assert_shows("Range");
  WAIT_UNTIL(player_state(player())->tick > 2);
  xdotool("key ctrl+p");
  g_assert_false(player_is_playing(player()));
  close_window();
}

static void test_stepping_and_scrubbing(void)
{
  open_window(range_source(NULL, NULL));
  g_assert_true(is_mostly(RED, color_in_world(100, 100)));
  g_assert_false(is_mostly(RED, color_in_world(112, 100)));

  xdotool("key period period period period comma");
  g_assert_cmpint(settle()->tick, ==, 3);
  assert_shows("3 / 200");
  g_assert_false(is_mostly(RED, color_in_world(100, 100)));
  g_assert_true(is_mostly(RED, color_in_world(112, 100)));

  xdotool("key End");
  g_assert_cmpint(settle()->tick, ==, 200);
  g_assert_false(is_mostly(GREEN, color_in_world(300, 100)));

  GtkWidget *timeline = find("timeline", 0), *marks = find("marks", 0);
  int marked = 0;
  for (int x = 0; x < gtk_widget_get_width(marks); x++)
    marked += is_mostly(RED, color_at(marks, x, 2));
  g_assert_cmpint(marked, ==, 3 * 2);

  click_at(timeline, gtk_widget_get_width(timeline) * 0.15, gtk_widget_get_height(timeline) / 2.0);
  int64_t tick = settle()->tick;
  g_assert_cmpint(ABS(tick - 30), <, 6);
  g_assert_true(is_mostly(GREEN, color_in_world(300, 100)));
  g_assert_true(is_mostly(RED, color_in_world(100 + 4 * (double)tick, 100)));
  close_window();
}

static void test_camera_overlays_and_themes(void)
{
  open_window(range_source("rules.strike.within=25", NULL));
  const CaromCamera *camera = canvas_camera(find("canvas", 0));
  double fitted = camera->zoom;
  click_object(FIRST_SHOT);
  xdotool("click 4 key ctrl+l period");
  settle();
  g_assert_cmpfloat(camera->zoom, >, fitted);
  g_assert_cmpfloat(camera->centre.x, ==, 104);

  xdotool("mousedown 1 mousemove_relative 50 0 mouseup 1 key period");
  settle();
  g_assert_cmpfloat_with_epsilon(camera->centre.x, 104 - 50 / camera->zoom, 1e-6);
  xdotool("key ctrl+0");
  g_assert_cmpfloat(settle()->tick, ==, 2);
  g_assert_cmpfloat(camera->zoom, ==, fitted);

  uint32_t bare = color_in_world(108, 120);
  xdotool("key ctrl+3");
  WAIT_UNTIL(color_in_world(108, 120) != bare);

  g_assert_cmpuint(color_in_world(200, 30) & 0xff, >, 0xc0);
  xdotool("key ctrl+d");
  WAIT_UNTIL((color_in_world(200, 30) & 0xff) < 0x40);
  xdotool("key ctrl+d");
  close_window();
}

static void test_selecting_tells_why(void)
{
  open_window(range_source(NULL, NULL));
  click_object(MARK);
  assert_shows("target #1 · alive");
  assert_shows("2 of 2");
  assert_shows("strike (damage)");
  g_assert_null(find_text("probe"));

  settle();
  click(find_text("Play to Next Hit"));
  assert_shows("Paused at tick 44: shot #3 hit mark for 1");
  assert_shows("1 of 2");
  assert_shows("leaving health 1, under rule 1 (strike)");
  act("seek(int64 49)");
  assert_shows("under rule 1 (strike)\nbut rule 2 (immunity) blocked it");

  act("seek(int64 10)");
  xdotool("keydown shift");
  click_object(SECOND_SHOT);
  xdotool("keyup shift");
  assert_shows("mark and shot #4");
  CaromReplay replay = {settle()->scenario};
  g_autoptr(CaromStory) story =
      carom_explain_ids(&replay, MARK, SECOND_SHOT, CAROM_WHOLE_RUN, NULL);
  g_assert_cmpint(story->reason, ==, CAROM_REASON_BLOCKED);
  assert_shows(carom_story_sentence(story, 0)->text);

  xdotool("key bracketright alt+1");
  assert_shows("cart #2 · alive");
  assert_shows("2.5");
  close_window();
}

static void test_a_rule_tells_why_not(void)
{
  open_window(range_source("rules.strike.if=other.health > 5", NULL));
  act("panel('why')");
  click(find("topic", 0));
  xdotool("key Down Return");
  assert_shows("never fired, because");
  assert_shows("2 > 5");

  edit_range("health: 2", "health: 3");
  assert_shows("3 > 5");
  click_object(CART);
  WAIT_UNTIL(!find_text("never fired"));
  g_assert_cmpuint(gtk_drop_down_get_selected(find("topic", 0)), ==, 0);
  close_window();
}

static void test_events_lead_to_their_tick(void)
{
  open_window(range_source(NULL, NULL));
  act("seek(int64 100)");
  assert_shows("7 events");
  xdotool("key ctrl+f type blocked");
  assert_shows("1 event");
  g_assert_null(find_text("mark died"));

  settle();
  click(find_text("shot #4 tried to hit mark for 1"));
  g_assert_cmpint(settle()->tick, ==, 49);
  g_assert_cmpuint(player_options(player())->selected[0], ==, MARK);

  act("seek(int64 40)");
  click(find_text("Pause at each"));
  click(find("play", 0));
  assert_shows("Paused at tick 49");
  close_window();
}

static void test_the_matrix_lights_up(void)
{
  open_window(range_source(NULL, NULL));
  act("panel('matrix')");
  act("seek(int64 43)");
  MatrixGrid *grid = find("grid", 0);
  graphene_point_t paired = matrix_grid_bounds(grid, (GridPosition){2, 1}).origin;
  graphene_point_t empty = matrix_grid_bounds(grid, (GridPosition){3, 1}).origin;
  uint32_t unlit = color_at(grid, empty.x + 5, empty.y + 5);
  g_assert_true(is_mostly(BLUE, color_at(grid, paired.x + 5, paired.y + 5)));
  act("step");
  g_assert_true(is_mostly(RED, color_at(grid, paired.x + 5, paired.y + 5)));
  g_assert_cmphex(color_at(grid, empty.x + 5, empty.y + 5), ==, unlit);

  click_at(grid, empty.x + 5, empty.y + 5);
  assert_shows("cart and shot");
  assert_shows("No rule applies");
  xdotool("key Up");
  settle();
  click(find_text("strike (damage)"));
  assert_shows("range.yaml:11 · fired 1 time");
  close_window();
}

static void test_reloading_a_broken_and_a_mended_file(void)
{
  open_window(range_source(NULL, NULL));
  act("seek(int64 20)");
  edit_range("velocity: [4, 0]", "velocty: [2, 0]");
  assert_shows("range.yaml:7:");
  assert_shows("last good run");
  act("step");
  g_assert_true(is_mostly(RED, color_in_world(100 + 4 * 21, 100)));

  edit_range("velocty", "velocity");
  WAIT_UNTIL(!find_text("last good run"));
  g_assert_cmpint(settle()->tick, ==, 21);
  g_assert_false(is_mostly(RED, color_in_world(100 + 4 * 21, 100)));
  g_assert_true(is_mostly(RED, color_in_world(100 + 2 * 21, 100)));
  close_window();
}

static void test_reloading_a_rebuilt_plugin(void)
{
  edit_range("objects:", "script: [{tick: 1, press: right}]\nobjects:");
  open_window(range_source(NULL, NULL));
  act("seek(int64 100)");
  g_assert_true(is_mostly(BLUE, color_in_world(100, 170)));

  install_probe(2);
  WAIT_UNTIL(is_mostly(BLUE, color_in_world(150, 170)));
  g_assert_cmpint(settle()->tick, ==, 100);
  g_assert_false(is_mostly(BLUE, color_in_world(100, 170)));
  close_window();
}

static void test_played_keys_replay(void)
{
  open_window(range_source("ticks=100000", "rules.4.with.key=space", NULL));
  assert_shows("Keys: space");
  xdotool("key ctrl+p keydown space");
  WAIT_UNTIL(position_in(player_state(player())->frame, CART).x > 55);
  g_assert_true(player_is_playing(player()));

  /* The release goes elsewhere, and the key must not stick. */
  xdotool("key ctrl+f keyup space key ctrl+p");
  assert_shows("Click the picture to play with space");
  act("step");
  g_autoptr(RunState) state = run_state_ref(settle());
  g_assert_cmpuint(state->inputs->count, ==, 2);
  g_assert_false(state->inputs->changes[1].down);

  act("save-recording-to(b'play.yaml')");
  assert_shows("Saved play.yaml");
  assert_replays("play.yaml", state->frame);
  close_window();
}

static void test_the_mouse_is_played_and_replays(void)
{
  edit_range("{for: cart, use: probe}",
             "{for: cart, use: control, with: {pointer: mouse, speed: 40}}\n"
             "  - {for: cart, use: emit, with: {spawn: shot, key: mouse-right, every: 9999}}");
  open_window(range_source("ticks=100000", NULL));
  const CaromCamera *camera = canvas_camera(find("canvas", 0));
  CaromVec pixel = carom_camera_to_screen(camera, (CaromVec){200, 30});
  click_at(find("canvas", 0), pixel.x, pixel.y);
  g_assert_cmpuint(settle()->inputs->count, ==, 0);

  xdotool("key ctrl+p");
  WAIT_UNTIL(ABS(position_in(player_state(player())->frame, CART).x - 200) < 2);
  xdotool("mousedown 3 mousemove_relative -- %.0f 0", -100 * camera->zoom);
  WAIT_UNTIL(ABS(position_in(player_state(player())->frame, CART).x - 100) < 2 &&
             player_state(player())->firings[4] == 1);
  xdotool("mouseup 3 key ctrl+p");
  g_autoptr(RunState) end = run_state_ref(settle());
  g_assert_cmpfloat_with_epsilon(position_in(end->frame, CART).y, 30, 2);
  g_assert_true(is_mostly(BLUE, color_in_world(100, 30)));

  act("save-recording-to(b'play.yaml')");
  assert_shows("Saved play.yaml");
  assert_replays("play.yaml", end->frame);

  /* The pointer, now elsewhere, leaves the replay alone and takes over at its end. */
  xdotool("mousemove_relative -- %.0f 0 key Home ctrl+p", 50 * camera->zoom);
  WAIT_UNTIL(ABS(position_in(player_state(player())->frame, CART).x - 150) < 3 &&
             player_state(player())->tick > end->tick);
  xdotool("key ctrl+p");
  g_autofree char *seek = g_strdup_printf("seek(int64 %d)", (int)end->tick);
  act(seek);
  g_assert_cmpfloat(position_in(settle()->frame, CART).x, ==, position_in(end->frame, CART).x);
  close_window();
}

/* The hero starts in the corner of 10,000 tiles, is put far off at tick 3, and respawns at tick 9.
 */
static void test_it_follows_as_the_scenario_asks(void)
{
  write_file("level.yaml",
             "view: {follow: me}\n"
             "types:\n"
             "  tile: {shape: {box: [16, 16]}, color: '#0f0'}\n"
             "  hero: {shape: {circle: 2}, color: '#f00'}\n"
             "objects:\n"
             "  - {type: hero, name: me, at: [40, 40]}\n"
             "  - {type: tile, at: [8, 8], grid: {columns: 100, rows: 100, step: [16, 16]}}\n"
             "rules: [{for: hero, use: respawn}]\n"
             "script: [{tick: 3, set: me, at: [800, 900]}, {tick: 9, kill: me}]\n");
  g_autoptr(RunSource) range = range_source(NULL, NULL);
  open_window(source_for_file(range, "level.yaml"));
  const CaromCamera *camera = canvas_camera(find("canvas", 0));
  settle();
  g_assert_true(is_mostly(RED, color_in_world(40, 40)));
  g_assert_cmpfloat_with_epsilon(carom_camera_to_world(camera, (CaromVec){0, 0}).y, 0, 1e-6);

  act("seek(int64 3)");
  g_assert_cmpfloat(camera->centre.y, ==, 900);
  g_assert_true(is_mostly(RED, color_in_world(800, 900)));
  g_assert_true(is_mostly(GREEN, color_in_world(832, 928)));
  g_assert_cmpuint(color_in_world(832, 928), ==, color_in_world(840, 936));
  g_assert_cmpuint(carom_frame_info(settle()->frame)->held_count, <, 2500);

  act("fit");
  WAIT_UNTIL(carom_frame_info(settle()->frame)->held_count == 10001);
  act("follow");
  WAIT_UNTIL(camera->centre.y == 900);
  act("seek(int64 90)");
  g_assert_true(is_mostly(RED, color_in_world(40, 40)));
  close_window();
}

static void test_input_is_answered_during_a_slow_seek(void)
{
  open_window(range_source("rules.4.with.gate=gate", "rules.4.with.stall-at=30", NULL));
  xdotool("key End");
  WAIT_UNTIL(g_file_test("gate", G_FILE_TEST_EXISTS));

  GtkWidget *canvas = find("canvas", 0);
  CaromVec beside =
      carom_camera_to_screen(canvas_camera(VIEW_CANVAS(canvas)), (CaromVec){340, 100});
  g_assert_false(is_mostly(GREEN, color_at(canvas, beside.x, beside.y)));
  xdotool("key ctrl+plus alt+3 Escape");
  WAIT_UNTIL(is_mostly(GREEN, color_at(canvas, beside.x, beside.y)));
  assert_shows("strike (damage)");
  g_assert_true(player_is_busy(player()));

  g_remove("gate");
  g_assert_cmpint(settle()->tick, ==, 30);
  close_window();
}

static void test_trying_parameters_with_decimal_commas(void)
{
  g_autofree char *here = g_get_current_dir();
  g_free(run_program(
      (const char *[]){"localedef", "-i", "de_DE", "-f", "ISO-8859-1", "./de_DE", NULL}));
  g_setenv("LOCPATH", here, TRUE);
  g_assert_nonnull(setlocale(LC_NUMERIC, "de_DE"));
  g_unsetenv("LOCPATH");

  edit_range("objects:", "script: [{tick: 1, press: right}]\nobjects:");
  open_window(range_source(NULL, NULL));
  act("seek(int64 20)");
  act("show-rule(uint32 4)");
  click(find("entry", 1));
  xdotool("key ctrl+a 2 comma 5 Return");
  settle();
  click(find("more", 0));
  g_assert_cmpfloat(position_in(settle()->frame, CART).x, ==, 50 + 20 * 3.5);
  click(find("toggle", 0));
  WAIT_UNTIL(position_in(player_state(player())->frame, CART).x == 50 - 20 * 3.5);
  gtk_drop_down_set_selected(find("choice", 0), 1);
  settle();
  g_assert_true(is_mostly(BLUE, color_in_world(50, 170 - 20 * 3.5)));

  xdotool("key ctrl+shift+c");
  g_autofree char *flags = clipboard_text();
  g_assert_cmpstr(flags, ==,
                  "--set rules.4.with.speed=3.5 --set rules.4.with.backward=true "
                  "--set rules.4.with.axis=y");
  act("save-recording-to(b'play.yaml')");
  assert_replays("play.yaml", settle()->frame);

  act("try(('rules.4.with.speed', '11'))");
  assert_shows("last good run");
  act("reset-trials");
  g_assert_cmpstr(gtk_editable_get_text(find("entry", 1)), ==, "0.5");
  close_window();
  setlocale(LC_NUMERIC, "C");
}

static void test_a_family_is_named(void)
{
  edit_range("at: [50, 170]}", "at: [50, 170], mirror: true}\n"
                               "  - {type: target, parent: trolley, at: [0, -40], orbit: 1.25,"
                               " grid: {columns: 10, rows: 1, step: [1, 0]}}");
  open_window(range_source(NULL, NULL));
  act("select((uint64 2, uint64 0))");
  assert_shows("alive · mirrored");
  assert_shows("target #10");
  assert_shows("and 2 more");
  act("select((uint64 3, uint64 0))");
  assert_shows("trolley");
  assert_shows("1.25");
  g_assert_null(find_text("and 2 more"));
  close_window();
}

static void test_names_stay_text(void)
{
  edit_range("name: Range", "name: \"<i>R&D_\\e</i>\"");
  edit_range("name: mark", "name: \"<b>a&b_c\"");
  edit_range("name: strike", "name: \"<s>%s\"");
  open_window(range_source(NULL, NULL));
  act("seek(int64 44)");
  assert_shows("<i>R&D_\\");
  assert_shows("shot #3 hit <b>a&b_c for 1");
  act("select((uint64 1, uint64 0))");
  assert_shows("<s>%s (damage)");
  act("panel('why')");
  WAIT_UNTIL(gtk_widget_get_mapped(gtk_widget_get_prev_sibling(find("sentences", 0))));
  assert_has(gtk_label_get_text(find("answer", 0)), "<b>a&b_c");
  act("show-rule(uint32 4)");
  assert_shows("<held> & can stall");
  close_window();
}

static void test_no_shortcut_is_a_key_of_play(void)
{
  open_window(range_source(NULL, NULL));
  g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(GTK_WIDGET(window));
  int checked = 0;
  for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
    g_autoptr(GObject) controller = g_list_model_get_item(controllers, i);
    for (guint k = 0; GTK_IS_SHORTCUT_CONTROLLER(controller) &&
                      k < g_list_model_get_n_items(G_LIST_MODEL(controller));
         k++) {
      g_autoptr(GtkShortcut) shortcut = g_list_model_get_item(G_LIST_MODEL(controller), k);
      g_autofree char *action = gtk_shortcut_action_to_string(gtk_shortcut_get_action(shortcut));
      g_autofree char *keys = gtk_shortcut_trigger_to_string(gtk_shortcut_get_trigger(shortcut));
      if (!strstr(action, "(win.") && !strstr(action, "(app."))
        continue;
      checked++;
      g_assert_false(g_regex_match_simple(
          "(^|\\|)(<Shift>)?([a-z0-9]|Left|Right|Up|Down|space|Return)($|\\|)", keys, 0, 0));
    }
  }
  g_assert_cmpint(checked, >, 30);

  xdotool("key F1");
  GtkShortcutsWindow *help =
      gtk_application_window_get_help_overlay(GTK_APPLICATION_WINDOW(window));
  WAIT_UNTIL(gtk_widget_get_mapped(GTK_WIDGET(help)));
  close_window();
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  add_test("/window/opening", test_it_offers_examples_and_opens_playing);
  add_test("/window/stepping", test_stepping_and_scrubbing);
  add_test("/window/camera", test_camera_overlays_and_themes);
  add_test("/window/following", test_it_follows_as_the_scenario_asks);
  add_test("/window/selecting", test_selecting_tells_why);
  add_test("/window/why-not", test_a_rule_tells_why_not);
  add_test("/window/family", test_a_family_is_named);
  add_test("/window/events", test_events_lead_to_their_tick);
  add_test("/window/matrix", test_the_matrix_lights_up);
  add_test("/window/reloading-a-file", test_reloading_a_broken_and_a_mended_file);
  add_test("/window/reloading-a-plugin", test_reloading_a_rebuilt_plugin);
  add_test("/window/recording", test_played_keys_replay);
  add_test("/window/mouse", test_the_mouse_is_played_and_replays);
  add_test("/window/slow-seek", test_input_is_answered_during_a_slow_seek);
  add_test("/window/parameters", test_trying_parameters_with_decimal_commas);
  add_test("/window/names", test_names_stay_text);
  add_test("/window/shortcuts", test_no_shortcut_is_a_key_of_play);

  driver_start();
  int status = g_test_run();
  driver_stop();
  return status;
}
