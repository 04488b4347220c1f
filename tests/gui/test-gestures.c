/* Random gestures on the examples, with no display. */
#include <glib/gstdio.h>
#include <string.h>

#include "edit/editor.h"
#include "support.h"
#include "text/rewrite.h"

enum { GESTURES = 8 };

static RunState *settle(Player *player)
{
  WAIT_UNTIL(!player_is_busy(player));
  return player_state(player);
}

static CaromVec any_pixel(GRand *rand, const CaromCamera *camera)
{
  return (CaromVec){g_rand_double(rand) * camera->width, g_rand_double(rand) * camera->height};
}

/* That of an object, of a guide's point, or of the middle of a leg. */
static CaromVec likely_pixel(GRand *rand, Editor *editor, const CaromCamera *camera)
{
  const CaromFrame *frame = player_state(editor->player)->frame;
  const GPtrArray *guides = editor_guides(editor);
  CaromVec at = {0, 0};
  if (guides->len > 0 && g_rand_boolean(rand)) {
    const Guide *guide = guides->pdata[g_rand_int(rand) % guides->len];
    guint index = g_rand_int(rand) % guide->points->len;
    at = g_rand_boolean(rand) ? *guide_point(guide, index) : guide_leg_middle(guide, index);
  } else {
    carom_frame_locate(frame, 1, 1 + g_rand_int(rand) % (carom_frame_info(frame)->object_count + 1),
                       &at);
  }
  return carom_camera_to_screen(camera, at);
}

static void gesture(GRand *rand, Editor *editor, const CaromCamera *camera)
{
  const CaromScenario *scenario = player_state(editor->player)->scenario;
  CaromType type = 1 + g_rand_int(rand) % carom_scenario_info(scenario)->type_count;
  editor->tool = (Tool)g_rand_int_range(rand, TOOL_MOVE, TOOL_ERASE + 1);
  editor->paints = g_rand_boolean(rand);
  g_free(editor->brush);
  editor->brush = g_strdup(editor->paints ? "#" : carom_scenario_type(scenario, type)->name);

  editor_press(editor, camera, likely_pixel(rand, editor, camera));
  for (int i = g_rand_int_range(rand, 0, 3); i > 0; i--)
    editor_drag(editor, camera, any_pixel(rand, camera));
  editor_release(editor);
  if (g_rand_int_range(rand, 0, 8) == 0)
    player_undo(editor->player);
  settle(editor->player);
}

static void assert_keeps_comments(const char *before, const char *after)
{
  g_auto(GStrv) lines = g_strsplit(before, "\n", -1);
  for (char **line = lines; *line; line++)
    if (g_str_has_prefix(*line + strspn(*line, " "), "# "))
      assert_has(after, *line);
}

/* Returns how many changes it wrote. */
static guint edit_and_write(const char *name, guint32 seed)
{
  g_autoptr(RunSource) range = range_source(NULL, NULL);
  g_autoptr(RunSource) source = source_for_file(range, name);
  g_autoptr(Player) player = player_new();
  g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
  Editor editor = {player, .snap = SNAP_AUTO};
  CaromCamera camera = {800, 600};
  player_open(player, source);
  carom_camera_fit(&camera, settle(player)->frame);
  for (int i = 0; i < GESTURES; i++)
    gesture(rand, &editor, &camera);
  editor_clear(&editor);

  guint count = source_trial_count(player_source(player));
  g_autoptr(Document) seen = document_ref(settle(player)->document);
  g_autoptr(GError) error = NULL;
  g_autofree char *before = NULL, *after = NULL;
  if (count == 0)
    return 0;
  player_write(player, "copy.yaml", NULL, &error);
  g_assert_no_error(error);
  g_assert_true(tree_equal(settle(player)->document->tree, seen->tree));
  g_assert_cmpstr(player_error(player), ==, NULL);

  g_assert_true(g_file_get_contents(name, &before, NULL, NULL));
  g_assert_true(g_file_get_contents("copy.yaml", &after, NULL, NULL));
  assert_keeps_comments(before, after);
  if (!strstr(before, "include:") && !strstr(before, " &"))
    g_assert_null(strstr(after, "\nset:"));
  return count;
}

static void test_the_file_says_what_was_seen(void)
{
  g_autofree char *folder = g_build_filename(g_getenv("CAROM_SOURCE"), "data/examples/.", NULL);
  g_free(run_program((const char *[]){"cp", "-R", folder, ".", NULL}));
  g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
  guint written = 0;
  for (const char *name; (name = g_dir_read_name(dir));)
    for (guint32 seed = 0; g_str_has_suffix(name, ".yaml") && seed < (g_test_thorough() ? 40 : 1);
         seed++)
      written += edit_and_write(name, g_str_hash(name) + seed);
  g_test_message("%u changes were written", written);
  g_assert_cmpuint(written, >, 30);
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  add_test("/gestures/written", test_the_file_says_what_was_seen);
  return g_test_run();
}
