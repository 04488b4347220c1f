#include "support.h"

#include <gio/gio.h>
#include <glib/gstdio.h>
#include <inttypes.h>
#include <string.h>

enum { PATIENCE_SECONDS = 60 };

bool keep_waiting(gint64 began, bool done, const char *awaited)
{
  if (done)
    return false;
  if (g_get_monotonic_time() - began > (gint64)PATIENCE_SECONDS * G_USEC_PER_SEC)
    g_error("gave up waiting at %s", awaited);
  if (!g_main_context_iteration(NULL, FALSE))
    g_usleep(2000);
  return true;
}

static void copy_file(const char *from, const char *to)
{
  g_autofree char *bytes = NULL;
  gsize size;
  g_assert_true(g_file_get_contents(from, &bytes, &size, NULL));
  g_assert_true(g_file_set_contents_full(to, bytes, (gssize)size, G_FILE_SET_CONTENTS_CONSISTENT,
                                         0644, NULL));
}

void install_probe(int gain)
{
  g_autofree char *built =
      g_strdup_printf("%s/tests/gui/probe-%d.so", g_getenv("CAROM_BUILD"), gain);
  copy_file(built, "plugins/probe.so");
}

static void remove_tree(const char *path)
{
  g_autoptr(GDir) dir = g_dir_open(path, 0, NULL);
  for (const char *name; dir && (name = g_dir_read_name(dir));) {
    g_autofree char *inner = g_build_filename(path, name, NULL);
    remove_tree(inner);
  }
  g_remove(path);
}

static void run_in_scratch(gconstpointer data)
{
  void (*const *test)(void) = data;
  g_autofree char *home = g_get_current_dir();
  g_autofree char *folder = g_dir_make_tmp("carom-view-XXXXXX", NULL);
  g_autofree char *range = g_build_filename(g_getenv("CAROM_SOURCE"), "tests/gui/range.yaml", NULL);
  g_assert_cmpint(g_chdir(folder), ==, 0);
  g_assert_cmpint(g_mkdir("plugins", 0700), ==, 0);
  copy_file(range, "range.yaml");
  install_probe(1);

  (*test)();

  g_assert_cmpint(g_chdir(home), ==, 0);
  remove_tree(folder);
}

void add_test(const char *path, void (*test)(void))
{
  g_test_add_data_func_full(path, g_memdup2(&test, sizeof test), run_in_scratch, g_free);
}

RunSource *range_source(const char *setting, ...)
{
  g_autoptr(GStrvBuilder) settings = g_strv_builder_new();
  va_list others;
  va_start(others, setting);
  for (; setting; setting = va_arg(others, const char *))
    g_strv_builder_add(settings, setting);
  va_end(others);

  RunSource *source = source_new();
  source->path = g_strdup("range.yaml");
  source->flags.plugin_path = g_strsplit("plugins", ":", -1);
  source->flags.settings = g_strv_builder_end(settings);
  return source;
}

void write_file(const char *path, const char *text)
{
  g_assert_true(
      g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0644, NULL));
}

void edit_range(const char *old, const char *new)
{
  g_autofree char *contents = NULL;
  g_assert_true(g_file_get_contents("range.yaml", &contents, NULL, NULL));
  g_autoptr(GString) text = g_string_new(contents);
  g_assert_cmpuint(g_string_replace(text, old, new, 0), >, 0);
  write_file("range.yaml", text->str);
}

static void keep_result(GObject *object, GAsyncResult *result, void *place)
{
  *(GAsyncResult **)place = g_object_ref(result);
}

char *run_program(const char *const *argv)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(GSubprocess) child = g_subprocess_newv(argv, G_SUBPROCESS_FLAGS_STDOUT_PIPE, &error);
  g_assert_no_error(error);

  g_autoptr(GAsyncResult) result = NULL;
  char *output;
  g_subprocess_communicate_utf8_async(child, NULL, NULL, keep_result, &result);
  WAIT_UNTIL(result);
  g_assert_true(g_subprocess_communicate_utf8_finish(child, result, &output, NULL, NULL));
  g_assert_true(g_subprocess_get_successful(child));
  return output;
}

CaromVec position_in(const CaromFrame *frame, CaromId id)
{
  CaromVec at;
  g_assert_true(carom_frame_locate(frame, 1, id, &at));
  return at;
}

void assert_replays(const char *path, const CaromFrame *frame)
{
  g_autofree char *carom = g_build_filename(g_getenv("CAROM_BUILD"), "cli", "carom", NULL);
  g_autofree char *json = run_program((const char *[]){carom, "run", path, "--plugin-path",
                                                       "plugins", "--json", "--objects", NULL});
  g_autoptr(GString) packed = g_string_new(json);
  g_string_replace(packed, " ", "", 0);

  char x[CAROM_NUMBER_SIZE], y[CAROM_NUMBER_SIZE];
  CaromVec at = position_in(frame, CART);
  g_autofree char *tick = g_strdup_printf("\"tick\":%" PRId64 ",", carom_frame_info(frame)->tick);
  g_autofree char *cart =
      g_strdup_printf("\"type\":\"cart\",\"at\":[%s,%s]", carom_format_number(x, at.x),
                      carom_format_number(y, at.y));
  assert_has(packed->str, tick);
  assert_has(packed->str, cart);
}
