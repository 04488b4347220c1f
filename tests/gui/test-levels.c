/* Levels from an editor, and large ones, with no display. */
#include <string.h>

#include "player/camera.h"
#include "run/recording.h"
#include "support.h"

/* The tile is object 1, and what the template draws is object 2. */
static void write_map(const char *row)
{
  g_autofree char *text = g_strdup_printf(
      "<map orientation='orthogonal' width='2' height='1' tilewidth='8' tileheight='8'>"
      "<tileset firstgid='1' source='cave.tsx'/>"
      "<layer name='Ground' width='2' height='1'><data encoding='csv'>%s</data></layer>"
      "<objectgroup name='Things'><object id='1' template='rock.tx' x='100' y='0'/></objectgroup>"
      "</map>",
      row);
  write_file("cave.tmx", text);
}

static void write_tileset(int width)
{
  g_autofree char *text = g_strdup_printf(
      "<tileset name='cave' tilewidth='8' tileheight='8' tilecount='1' columns='1'><tile id='0'>"
      "<objectgroup><object id='1' x='1' y='1' width='%d' height='6'/></objectgroup>"
      "</tile></tileset>",
      width);
  write_file("cave.tsx", text);
}

static void write_template(int width)
{
  g_autofree char *text =
      g_strdup_printf("<template><object width='%d' height='8'/></template>", width);
  write_file("rock.tx", text);
}

static RunState *settle(Player *player)
{
  WAIT_UNTIL(!player_is_busy(player));
  return player_state(player);
}

static Player *open_file(const char *path)
{
  g_autoptr(RunSource) range = range_source(NULL, NULL);
  g_autoptr(RunSource) source = source_for_file(range, path);
  Player *player = player_new();
  player_open(player, source);
  settle(player);
  return player;
}

static double radius_of(Player *player, int which)
{
  return carom_shape_radius(player_state(player)->details[which].object.shape);
}

static void assert_each_file_reloads(const char *path)
{
  write_map("1,0");
  write_tileset(8);
  write_template(8);
  g_autoptr(Player) player = open_file(path);
  g_assert_cmpstr(player_error(player), ==, NULL);
  player_select(player, 1, 2);
  player_seek(player, 7);
  g_assert_cmpfloat(settle(player)->details[0].object.at.x, ==, 4);
  double tile = radius_of(player, 0), rock = radius_of(player, 1);

  write_map("0,1");
  WAIT_UNTIL(player_state(player)->details[0].object.at.x == 12);
  write_tileset(40);
  WAIT_UNTIL(radius_of(player, 0) != tile);
  write_template(80);
  WAIT_UNTIL(radius_of(player, 1) > rock);
  g_assert_cmpint(settle(player)->tick, ==, 7);
}

static void test_a_scenario_reloads_with_its_map(void)
{
  write_file("game.yaml",
             "types: {wall: {shape: {box: [8, 8]}}}\n"
             "objects: [{map: {file: cave.tmx, layers: {Ground: wall, Things: wall}}}]");
  assert_each_file_reloads("game.yaml");
}

static void test_a_map_opens_by_itself(void)
{
  assert_each_file_reloads("cave.tmx");

  g_autoptr(Player) player = open_file("cave.tmx");
  g_autoptr(GError) error = NULL;
  g_assert_false(recording_save(player_state(player), "play.yaml", &error));
  assert_has(error->message, "carom import");
}

static void test_it_waits_for_a_broken_tileset(void)
{
  write_map("1,0");
  write_template(8);
  write_file("cave.tsx", "<tileset");
  g_autoptr(Player) player = open_file("cave.tmx");
  assert_has(player_error(player), "cave.tsx");
  write_tileset(8);
  WAIT_UNTIL(player_state(player));
}

static uint64_t held_for(Player *player, ViewCamera *view)
{
  view_camera_aim(view, player, 400, 300);
  const CaromFrame *frame = settle(player)->frame;
  g_assert_true(carom_frame_covers(frame, &view->camera));
  return carom_frame_info(frame)->held_count;
}

static void test_frames_hold_what_the_camera_shows(void)
{
  write_file("level.yaml",
             "view: {follow: me}\n"
             "types: {tile: {shape: {box: [16, 16]}}, hero: {shape: {circle: 6}}}\n"
             "objects:\n"
             "  - {type: hero, name: me, at: [800, 800], velocity: [20, 0]}\n"
             "  - {type: tile, at: [8, 8], grid: {columns: 200, rows: 200, step: [16, 16]}}\n");
  g_autoptr(Player) player = open_file("level.yaml");
  ViewCamera view = {0};
  view_camera_fit(&view, FOLLOW_SCENARIO);
  g_assert_cmpuint(carom_frame_info(player_state(player)->frame)->held_count, <, 10);

  for (int64_t tick = 0; tick < 100; tick += 45) {
    player_seek(player, tick);
    settle(player);
    g_assert_cmpuint(held_for(player, &view), <, 4000);
    g_assert_cmpfloat(view.camera.centre.x, ==, 800 + 20 * (double)tick);
  }

  view.follow = FOLLOW_NOTHING;
  view.fitting = false;
  view.camera.centre = (CaromVec){100, 3000};
  g_assert_cmpuint(held_for(player, &view), <, 2000);
  view_camera_fit(&view, FOLLOW_NOTHING);
  g_assert_cmpuint(held_for(player, &view), ==, 40001);
  view_camera_clear(&view);
}

static void test_keyframes_share_a_level(void)
{
  write_file("level.yaml", "types: {tile: {shape: {box: [16, 16]}}, hero: {shape: {circle: 6}}}\n"
                           "objects:\n"
                           "  - {type: hero, velocity: [1, 0]}\n"
                           "  - {type: tile, grid: {columns: 200, rows: 200, step: [16, 16]}}\n");
  g_autoptr(RunSource) range = range_source(NULL, NULL);
  g_autoptr(RunSource) source = source_for_file(range, "level.yaml");
  g_autoptr(Run) run = run_new(source, NULL, &(ViewOptions){.camera = {9, 9, .zoom = 1}}, NULL);
  size_t first = run_rewind_bytes(run);
  while (!run_is_at(run, 100))
    run_approach(run, 100);
  g_assert_cmpuint(run_rewind_bytes(run), >, first);
  g_assert_cmpuint(run_rewind_bytes(run), <, first * 3 / 2);
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  add_test("/levels/reloading", test_a_scenario_reloads_with_its_map);
  add_test("/levels/opening", test_a_map_opens_by_itself);
  add_test("/levels/broken-tileset", test_it_waits_for_a_broken_tileset);
  add_test("/levels/view", test_frames_hold_what_the_camera_shows);
  add_test("/levels/keyframes", test_keyframes_share_a_level);
  return g_test_run();
}
