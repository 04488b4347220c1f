/* Changing a scenario in the real window, and what that does to its file. */
#include <glib/gstdio.h>
#include <string.h>

#include "driver.h"
#include "panels/param-row.h"
#include "widgets/canvas.h"

#define BOM "\xef\xbb\xbf"
#define AT(x, y) ((CaromVec){x, y})

static Player *player(void)
{
  return window_player(window);
}

static void open_text(const char *text)
{
  write_file("range.yaml", text);
  open_window(range_source(NULL, NULL));
}

static char *read_file(const char *path)
{
  char *text;
  g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
  return text;
}

/* Checks that a file is `before` with some replacements, given in pairs up to a NULL. */
static G_GNUC_NULL_TERMINATED void assert_file(const char *path, const char *before, ...)
{
  g_autoptr(GString) expected = g_string_new(before);
  va_list pairs;
  va_start(pairs, before);
  for (const char *old; (old = va_arg(pairs, const char *));)
    g_assert_cmpuint(g_string_replace(expected, old, va_arg(pairs, const char *), 0), ==, 1);
  va_end(pairs);
  g_autofree char *text = read_file(path);
  g_assert_cmpstr(text, ==, expected->str);
}

static void press(const char *keys)
{
  xdotool("key %s", keys);
  settle();
}

static void write_changes(void)
{
  press("ctrl+Return");
  WAIT_UNTIL(source_trial_count(player_source(player())) == 0);
}

static void assert_at(CaromId id, double x, double y)
{
  CaromVec at = position_in(settle()->frame, id);
  g_assert_cmpfloat(at.x, ==, x);
  g_assert_cmpfloat(at.y, ==, y);
}

static uint64_t object_count(void)
{
  return carom_frame_info(settle()->frame)->object_count;
}

/* ---- Gestures -------------------------------------------------------------------------------- */

static void test_dragging_an_object(void)
{
  static const char text[] =
      BOM "# Café\r\n"
          "world: {size: [400, 200]}\r\n"
          "types:\r\n"
          "  pot: {shape: {circle: 12}, color: '#00a000', parts: [{type: lid, at: [0, -30]}]}\r\n"
          "  lid: {shape: {circle: 8}}\r\n"
          "objects:\r\n"
          "  - {name: thé, type: pot,   at: [ 100, 100 ]}  # brûlé\r\n";
  open_text(text);
  point_in_world(200.4, 50.4);
  assert_shows("200, 50");

  drag_in_world(AT(104, 103), AT(205, 152));
  assert_at(1, 200, 150);
  g_assert_true(is_mostly(GREEN, color_in_world(200, 150)));
  assert_shows("1 change");

  /* A part takes its family with it. */
  drag_in_world(AT(200, 120), AT(300, 120));
  assert_at(1, 300, 150);
  press("ctrl+z");
  assert_at(1, 200, 150);
  press("ctrl+z");
  assert_at(1, 100, 100);
  press("ctrl+shift+z");
  assert_at(1, 200, 150);
  assert_file("range.yaml", text, NULL);

  /* After tick 0 the same drag pans. */
  press("period");
  drag_in_world(AT(200, 150), AT(250, 150));
  assert_at(1, 200, 150);
  g_assert_cmpfloat(canvas_camera(find("canvas", 0))->centre.x, <, 190);

  write_changes();
  assert_file("range.yaml", text, "100, 100", "200, 150", NULL);
  assert_at(1, 200, 150);
  close_window();
}

/* Whether anything red is drawn within a few pixels above or below a point. */
static bool has_red_near(double x, double y)
{
  for (int step = -4; step <= 4; step++)
    if (is_mostly(RED, color_in_world(x, y + step / 2.0)))
      return true;
  return false;
}

static void test_routes_and_spawn_areas(void)
{
  static const char text[] =
      "world: {size: [400, 200]}\n"
      "types: {ant: {shape: {circle: 1}, color: '#e00000'}}\n"
      "rules:\n"
      "  - for: ant\n"
      "    use: route\n"
      "    with:\n"
      "      points:\n"
      "        - [50, 50]    # nest\n"
      "        - [250, 50]   # food\n"
      "        - [350, 100]  # water\n"
      "  - {for: ant, use: route, with: {points: [380, 20]}}\n"
      "objects: [{type: ant, scatter: {count: 2, area: [20, 150, 100, 190]}}]\n"
      "script: [{tick: 9, spawn: {type: ant, at: [300, 170]}}]\n";
  open_text(text);
  g_assert_true(has_red_near(110, 50));
  g_assert_true(has_red_near(56, 150) || has_red_near(60, 150));
  g_assert_true(has_red_near(300, 167));

  drag_in_world(AT(250, 50), AT(250, 20));
  g_assert_false(has_red_near(110, 50));
  drag_in_world(AT(150, 35), AT(150, 100));
  drag_in_world(AT(100, 190), AT(200, 180));
  drag_in_world(AT(380, 20), AT(360, 30));
  drag_in_world(AT(300, 170), AT(350, 150));
  press("F4");
  click_in_world(350, 100);
  write_changes();
  assert_file("range.yaml", text, "nest\n", "nest\n        - [150, 100]\n", "250, 50", "250, 20",
              "        - [350, 100]  # water\n", "", "100, 190", "200, 180", "300, 170", "350, 150",
              "380, 20", "360, 30", NULL);

  /* Later they are an overlay. */
  press("period");
  g_assert_false(has_red_near(100, 75));
  press("ctrl+3");
  g_assert_true(has_red_near(100, 75));
  close_window();
}

static void test_placing_and_deleting(void)
{
  static const char text[] = "types:\n"
                             "  rock: {shape: {circle: 5}}\n"
                             "  tree: {shape: {circle: 5}}\n"
                             "# The end.\n";
  open_text(text);
  CaromCamera camera = *canvas_camera(find("canvas", 0));
  click(find("snaps", 0));
  choose("Snap 16");
  press("period F3");
  click_in_world(-30, 19);
  assert_at(1, -32, 16);
  g_assert_cmpfloat(canvas_camera(find("canvas", 0))->zoom, ==, camera.zoom);

  click(find("brushes", 0));
  choose("tree");
  drag_in_world(AT(0, 0), AT(50, -30));
  assert_at(2, 48, -32);
  press("ctrl+z");
  g_assert_cmpuint(object_count(), ==, 1);
  press("ctrl+y");
  click_in_world(0, 0);
  click_in_world(16, 48);

  click(find("erase", 0));
  click_in_world(0, 0);
  g_assert_cmpuint(object_count(), ==, 3);

  /* Leaving tick 0 puts the tool down, so this click only selects. */
  press("period comma");
  click_in_world(16, 48);
  g_assert_cmpuint(object_count(), ==, 3);
  press("Delete");
  write_changes();
  assert_file("range.yaml", text, "# The",
              "objects:\n  - {type: rock, at: [-32, 16]}\n  - {type: tree, at: [48, -32]}\n# The",
              NULL);
  close_window();
}

static void test_painting_cells(void)
{
  static const char text[] = "world: {size: [400, 200]}\r\n"
                             "types:\r\n"
                             "  wall: {shape: {box: [40, 40]}, color: '#4060ff'}\r\n"
                             "  hero: {shape: {circle: 15}}\r\n"
                             "objects:\r\n"
                             "  - at: [40, 20]\r\n"
                             "    map:\r\n"
                             "      cell: 40\r\n"
                             "      legend: {█: wall, é: {type: hero, name: me}}\r\n"
                             "      rows: |  # the cave\r\n"
                             "        é.....\r\n"
                             "        ......\r\n"
                             "        ██████\r\n";
  open_text(text);
  press("F3");
  drag_in_world(AT(100, 80), AT(380, 80));
  g_assert_cmpuint(object_count(), ==, 12);
  g_assert_true(is_mostly(BLUE, color_in_world(170, 90)));
  press("ctrl+z");
  g_assert_cmpuint(object_count(), ==, 7);
  press("ctrl+y");
  click_in_world(350, 180);
  assert_shows("Paint inside a map");

  press("F4");
  drag_in_world(AT(60, 120), AT(140, 120));
  press("F2");
  drag_in_world(AT(60, 40), AT(220, 40));
  write_changes();
  assert_file("range.yaml", text, "é.....", "....é.", "......", ".█████", "██████", "...███", NULL);
  close_window();
}

/* ---- Tuning ---------------------------------------------------------------------------------- */

static GtkWidget *row_named(const char *name)
{
  for (int i = 0;; i++) {
    GtkWidget *label = find("name", i), *row = gtk_widget_get_ancestor(label, VIEW_TYPE_PARAM_ROW);
    if (row && g_str_equal(gtk_label_get_text(GTK_LABEL(label)), name))
      return row;
  }
}

static void type_in(const char *name, const char *keys)
{
  GtkWidget *row = row_named(name), *entry;
  for (int i = 0; !gtk_widget_is_ancestor(entry = find("entry", i), row); i++)
    continue;
  gtk_widget_grab_focus(entry);
  xdotool("key ctrl+a %s Return", keys);
  settle();
}

static void test_tuning(void)
{
  g_autofree char *text = read_file("range.yaml");
  open_window(range_source(NULL, NULL));
  act("seek(int64 75)");
  g_assert_cmpuint(object_count(), ==, 1);

  press("alt+6");
  type_in("seed", "7");
  g_assert_cmpuint(carom_scenario_info(settle()->scenario)->seed, ==, 7);
  click_object(CART);
  assert_shows("Type: cart");
  type_in("props.fuel", "9");
  g_assert_cmpfloat(g_array_index(settle()->details[0].props, PropValue, 0).value, ==, 9);

  /* The run is played again to the same tick, and the target now lives to see it. */
  act("select((uint64 1, uint64 0))");
  type_in("health", "5");
  g_assert_cmpint(settle()->tick, ==, 75);
  g_assert_cmpfloat(settle()->details[0].object.health, ==, 3);
  type_in("health", "x");
  assert_shows("taken back");

  press("alt+3");
  type_in("within", "4");
  g_assert_cmpfloat(carom_scenario_rule(settle()->scenario, 1)->within, ==, 4);
  type_in("chance", "0");
  g_assert_cmpfloat(settle()->details[0].object.health, ==, 5);

  /* A play holds the changes, and leaves the file alone. */
  act("save-recording-to(b'play.yaml')");
  assert_replays("play.yaml", settle()->frame);
  assert_file("range.yaml", text, NULL);

  choose("Write to File");
  assert_file("range.yaml", text, "200]}", "200], seed: 7}", "fuel: 2.5", "fuel: 9", "health: 2",
              "health: 5", "strike}", "strike, within: 4, chance: 0}", NULL);
  close_window();
}

/* ---- The file -------------------------------------------------------------------------------- */

static void test_an_editor_is_not_overwritten(void)
{
  g_autofree char *text = read_file("range.yaml");
  open_window(range_source(NULL, NULL));
  drag_in_world(AT(300, 100), AT(300, 50));
  drag_in_world(AT(50, 170), AT(150, 170));

  write_file("range.yaml", "half: [written");
  assert_shows("last good run");
  press("ctrl+Return");
  assert_shows("has changed since");
  choose("Cancel");
  assert_file("range.yaml", "half: [written", NULL);

  /* The target has moved down the list, and the cart has been given another place. */
  write_file("range.yaml", text);
  edit_range("objects:\n", "objects:\n  - {type: cart} # new\n");
  edit_range("[50, 170]", "[20, 20]");
  g_autofree char *edited = read_file("range.yaml");
  assert_shows("replaces yours: objects.2.at");
  write_changes();
  assert_file("range.yaml", edited, "[300, 100]", "[300, 50]", NULL);
  close_window();
}

static void test_a_shared_place_is_offered_as_a_setting(void)
{
  static const char text[] = "include: [base.yaml]\n"
                             "objects:\n"
                             "  - {type: cart, at: &spot [200, 40]}\n"
                             "  - {type: cart, at: *spot}\n";
  g_autofree char *base = read_file("range.yaml");
  write_file("base.yaml", base);
  open_text(text);
  drag_in_world(AT(300, 100), AT(300, 150));
  act("try(('objects.7.at', '[1, 2]'))");
  press("ctrl+Return");
  assert_shows("objects.mark.at: it comes from an included file");
  assert_shows("objects.7.at: it comes from the alias *spot");
  choose("Cancel");
  assert_file("range.yaml", text, NULL);

  press("ctrl+Return");
  choose("Write with");
  assert_file("range.yaml", text, "*spot}\n",
              "*spot}\nset:\n  - \"objects.mark.at=[300, 150]\"\n  - \"objects.7.at=[1, 2]\"\n",
              NULL);
  assert_file("base.yaml", base, NULL);
  assert_at(MARK, 300, 150);
  assert_at(6, 200, 40);
  close_window();
}

static void test_changes_are_not_lost_by_leaving(void)
{
  g_autofree char *text = read_file("range.yaml");
  open_window(range_source(NULL, NULL));
  drag_in_world(AT(300, 100), AT(300, 50));
  gtk_window_close(GTK_WINDOW(window));
  assert_shows("1 change is not in range.yaml");
  choose("Cancel");

  act("write-copy-to(b'./range.yaml')");
  assert_shows("Choose another name");
  choose("Close");
  act("write-copy-to(b'copy.yaml')");
  assert_file("copy.yaml", text, "[300, 100]", "[300, 50]", NULL);

  /* It is the copy that is open now. */
  drag_in_world(AT(300, 50), AT(200, 50));
  act("open-path(b'range.yaml')");
  assert_shows("not in copy.yaml");
  choose("Write Them");
  g_assert_cmpstr(player_source(player())->path, ==, "range.yaml");
  assert_file("copy.yaml", text, "[300, 100]", "[200, 50]", NULL);

  settle();
  act("try(('ticks', '5'))");
  act("open-path(b'copy.yaml')");
  choose("Discard");
  g_assert_cmpstr(player_source(player())->path, ==, "copy.yaml");
  assert_file("range.yaml", text, NULL);
  close_window();
}

static void test_starting_from_nothing(void)
{
  open_text("types: [");
  assert_shows("Not loaded");
  g_assert_null(find_text("Start It"));
  write_file("range.yaml", "");
  choose("Start It");
  g_assert_null(carom_scenario_warnings(settle()->scenario)[0]);
  uint64_t count = object_count();
  press("F3");
  click_in_world(220, 300);
  write_changes();
  g_assert_cmpuint(object_count(), ==, count + 1);

  act("new-path(b'other.yaml')");
  g_assert_cmpuint(object_count(), ==, count);
  close_window();
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  add_test("/editing/dragging", test_dragging_an_object);
  add_test("/editing/routes", test_routes_and_spawn_areas);
  add_test("/editing/placing", test_placing_and_deleting);
  add_test("/editing/painting", test_painting_cells);
  add_test("/editing/tuning", test_tuning);
  add_test("/editing/meanwhile", test_an_editor_is_not_overwritten);
  add_test("/editing/shared", test_a_shared_place_is_offered_as_a_setting);
  add_test("/editing/leaving", test_changes_are_not_lost_by_leaving);
  add_test("/editing/starting", test_starting_from_nothing);

  driver_start();
  int status = g_test_run();
  driver_stop();
  return status;
}
