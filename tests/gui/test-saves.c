/* Making and opening saves, in the real window. */
#include <glib/gstdio.h>

#include "driver.h"

static RunSource *keyed_source(void)
{
  return range_source("ticks=100000", "rules.4.with.key=space", NULL);
}

static double cart_x(void)
{
  return position_in(settle()->frame, CART).x;
}

static bool chooser_is_ready(void)
{
  g_autoptr(GList) windows = gtk_window_list_toplevels();
  for (GList *each = windows; each; each = each->next)
    if (GTK_IS_FILE_CHOOSER(each->data))
      return gtk_widget_is_sensitive(
          gtk_dialog_get_widget_for_response(each->data, GTK_RESPONSE_ACCEPT));
  return false;
}

/* Answers the dialog that a key brings up with a file of the scratch folder. */
static void choose_file(const char *key, const char *title, const char *name)
{
  g_autofree char *path = g_canonicalize_filename(name, NULL);
  xdotool("key %s", key);
  xdotool("search --sync --onlyvisible --name %s windowfocus --sync key ctrl+l ctrl+a", title);
  xdotool("type --delay 1 %s", path);
  WAIT_UNTIL(chooser_is_ready());
  xdotool("key Return");
}

/* GTK's file dialog leaks, so this has a process of its own in which leaks are not looked for. */
static void test_the_keys_and_their_dialogs(void)
{
  if (!g_test_subprocess()) {
    g_setenv("LSAN_OPTIONS", "detect_leaks=0", TRUE);
    g_test_trap_subprocess(NULL, 0, G_TEST_SUBPROCESS_INHERIT_STDERR);
    g_test_trap_assert_passed();
    return;
  }
  open_window(range_source(NULL, NULL));
  act("seek(int64 47)");
  choose_file("F6", "Make.a.Save", "chosen.save");
  assert_shows("Saved tick 47 as chosen.save");
  close_window();

  open_window(range_source(NULL, NULL));
  choose_file("F7", "Open.a.Save", "chosen.save");
  assert_shows("range.yaml, from chosen.save");
  close_window();
}

static void test_it_goes_on_as_the_run_did(void)
{
  open_window(range_source(NULL, NULL));
  act("seek(int64 47)");
  act("make-save-to(b'a.save')");
  assert_shows("Saved tick 47 as a.save");
  act("seek(int64 60)");
  double x = position_in(settle()->frame, THIRD_SHOT).x;
  close_window();

  open_window(range_source(NULL, NULL));
  act("open-save-path(b'a.save')");
  assert_shows("range.yaml, from a.save");
  g_assert_cmpint(settle()->tick, ==, 47);
  g_assert_true(is_mostly(RED, color_in_world(4 * 47, 100)));
  act("seek(int64 60)");
  g_assert_cmpfloat(position_in(settle()->frame, THIRD_SHOT).x, ==, x);
  assert_shows("blocked");
  g_assert_null(find_text("rewind for earlier"));

  /* It was hit before the save, and is still immune. */
  act("panel('why')");
  click_object(MARK);
  assert_shows("At tick 69, mark");
  assert_shows("nothing up to tick 47 is told");

  act("seek(int64 3)");
  g_assert_cmpint(settle()->tick, ==, 47);
  act("leave-save");
  g_assert_cmpint(settle()->tick, ==, 0);
  act("undo");
  g_assert_cmpint(settle()->tick, ==, 47);
  close_window();
}

static void test_played_keys_are_let_go(void)
{
  open_window(keyed_source());
  xdotool("keydown space key period period period");
  double x = cart_x();
  g_assert_cmpfloat(x, >, 50);
  act("make-save-to(b'a.save')");
  assert_shows("Saved tick 3");
  act("step");
  g_assert_cmpfloat(cart_x(), >, x);
  xdotool("keyup space");

  act("open-save-path(b'a.save')");
  act("seek(int64 9)");
  g_assert_cmpuint(settle()->inputs->count, ==, 0);
  g_assert_cmpfloat(cart_x(), ==, x);
  close_window();
}

static void test_tuning_keeps_the_save(void)
{
  open_window(range_source(NULL, NULL));
  act("seek(int64 47)");
  act("make-save-to(b'a.save')");
  act("open-save-path(b'a.save')");
  g_unlink("a.save");
  act("seek(int64 100)");
  act("amend(('rules.strike.with.amount', '0.25'))");
  click_object(MARK);
  assert_shows("0.75 of 2");
  g_assert_cmpint(settle()->tick, ==, 100);

  act("save-recording-to(b'play.yaml')");
  assert_shows("began from a save");
  choose("Close");
  act("tool('move')");
  g_assert_cmpint(settle()->tick, ==, 0);
  act("reset-trials");
  close_window();
}

static void test_a_refusal_loses_nothing(void)
{
  open_window(range_source(NULL, NULL));
  act("seek(int64 20)");
  write_file("bad.save", "types: {}");
  act("open-save-path(b'bad.save')");
  assert_shows("bad.save: ");
  g_assert_cmpint(settle()->tick, ==, 20);
  g_assert_null(player_source(window_player(window))->save);

  const char *const refused[][2] = {
      {"open-save-path(b'none.save')", "none.save"},
      {"open-save-path(b'plugins')", "not a regular file"},
      {"make-save-to(b'range.yaml')", "Choose another name"},
      {"make-save-to(b'none/a.save')", "was not written"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(refused); i++) {
    act(refused[i][0]);
    assert_shows(refused[i][1]);
    choose("Close");
  }
  act("reload");
  g_assert_null(player_error(window_player(window)));
  close_window();
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  add_test("/saves/dialogs", test_the_keys_and_their_dialogs);
  add_test("/saves/going-on", test_it_goes_on_as_the_run_did);
  add_test("/saves/keys", test_played_keys_are_let_go);
  add_test("/saves/tuning", test_tuning_keeps_the_save);
  add_test("/saves/refusals", test_a_refusal_loses_nothing);

  driver_start();
  int status = g_test_run();
  driver_stop();
  return status;
}
