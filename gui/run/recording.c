#include "run/recording.h"

#include <carom/map.h>
#include <gio/gio.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "text/text-file.h"

/* Files this close are likely to be moved together, so the one names the other by a relative path.
 */
enum { MOST_FOLDERS_UP = 2 };

/* Links are followed in the folder alone, since includes are found beside the name that is given.
 */
static char *real_folder_of(const char *path)
{
  g_autofree char *folder = g_path_get_dirname(path);
  char *real = realpath(folder, NULL);
  return real ? real : g_canonicalize_filename(folder, NULL);
}

static char *path_from(const char *includer, const char *included)
{
  g_autofree char *folder = real_folder_of(included);
  g_autofree char *name = g_path_get_basename(included);
  g_autofree char *target = g_build_filename(folder, name, NULL);

  g_autofree char *base = real_folder_of(includer);
  g_autoptr(GString) way = g_string_new(NULL);
  for (int up = 0; up <= MOST_FOLDERS_UP && strlen(base) > 1; up++) {
    size_t length = strlen(base);
    if (g_str_has_prefix(target, base) && target[length] == '/')
      return g_strconcat(way->str, target + length + 1, NULL);
    *strrchr(base, '/') = '\0';
    g_string_append(way, "../");
  }
  return g_steal_pointer(&target);
}

static void append_settings(GString *yaml, const RunSource *source, int64_t ticks)
{
  g_auto(GStrv) settings = source_all_settings(source);
  g_string_append(yaml, "set:\n");
  for (char **setting = settings; *setting; setting++) {
    g_string_append(yaml, "  - ");
    carom_append_json_string(yaml, *setting);
    g_string_append_c(yaml, '\n');
  }
  /* These come last, as --seed and --ticks win over --set. */
  if (source->flags.has_seed)
    g_string_append_printf(yaml, "  - \"world.seed=%" PRIu64 "\"\n", source->flags.seed);
  g_string_append_printf(yaml, "  - \"ticks=%" PRId64 "\"\n", ticks);
}

static void append_script(GString *yaml, const InputLog *inputs, int64_t ticks)
{
  for (size_t i = 0; i < inputs->count && inputs->changes[i].tick <= ticks; i++) {
    const KeyChange *change = &inputs->changes[i];
    g_string_append_printf(yaml, "%s  - {tick: %" PRId64 ", %s: ", i == 0 ? "script:\n" : "",
                           change->tick,
                           change->is_axis ? "axis"
                           : change->down  ? "press"
                                           : "release");
    carom_append_json_string(yaml, change->key);
    if (change->is_axis) {
      char x[CAROM_NUMBER_SIZE], y[CAROM_NUMBER_SIZE];
      g_string_append_printf(yaml, ", to: [%s, %s]", carom_format_number(x, change->at.x),
                             carom_format_number(y, change->at.y));
    }
    g_string_append(yaml, "}\n");
  }
}

static void append_expectations(GString *yaml, const CaromFrameInfo *end)
{
  const char *const *declared = carom_scenario_info(end->scenario)->counters;
  g_string_append_printf(yaml, "expect:\n  - {count: any, is: %" PRIu64 "}\n", end->object_count);
  for (size_t i = 0; i < end->counter_count; i++) {
    char number[CAROM_NUMBER_SIZE];
    if (!g_strv_contains(declared, end->counters[i].name))
      continue;
    g_string_append(yaml, "  - {counter: ");
    carom_append_json_string(yaml, end->counters[i].name);
    g_string_append_printf(yaml, ", is: %s}\n",
                           carom_format_number(number, end->counters[i].value));
  }
}

static bool refuse(GError **error, const char *why)
{
  g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT, why);
  return false;
}

bool recording_save(const RunState *state, const char *path, GError **error)
{
  const CaromFrameInfo *end = carom_frame_info(state->furthest);
  if (carom_is_map_file(state->source->path))
    return refuse(error, "A level alone has no rules to play. Give it some with 'carom import'.");
  if (state->source->save)
    return refuse(error, "A play begins at tick 0, and this run began from a save. "
                         "Make another save instead.");
  if (end->tick == 0)
    return refuse(error, "Nothing has been played yet.");
  for (const char *const *file = carom_scenario_info(state->scenario)->files; *file; file++)
    if (is_same_file(path, *file))
      return refuse(error, "The recording needs that file to replay. Choose another name.");
  g_autofree char *original = path_from(path, state->source->path);
  if (!g_utf8_validate(original, -1, NULL))
    return refuse(error, "The scenario's path is not UTF-8, so no file can include it.");

  g_autoptr(GString) yaml = g_string_new("# Played in carom-view.\ncarom: 1\ninclude: [");
  carom_append_json_string(yaml, original);
  g_string_append(yaml, "]\n");
  append_settings(yaml, state->source, end->tick);
  append_script(yaml, state->inputs, end->tick);
  append_expectations(yaml, end);
  return g_file_set_contents(path, yaml->str, (gssize)yaml->len, error);
}
