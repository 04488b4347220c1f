#include "run-flags.h"

#include <math.h>
#include <string.h>

#define MAX_THREADS 1024
#define EXACT_WHOLE_NUMBERS 0x1p53

static gboolean read_whole(const char *text, uint64_t *number)
{
  guint64 digits;
  if (g_ascii_string_to_unsigned(text, 10, 0, G_MAXUINT64, &digits, NULL)) {
    *number = digits;
    return TRUE;
  }
  if (!g_ascii_isdigit(text[0]) || strpbrk(text, "xX"))
    return FALSE;

  char *end;
  double value = g_ascii_strtod(text, &end);
  if (*end || value > EXACT_WHOLE_NUMBERS || value != floor(value))
    return FALSE;
  *number = (uint64_t)value;
  return TRUE;
}

gboolean flag_read_whole(const char *flag, const char *text, uint64_t least, uint64_t most,
                         uint64_t *number, GError **error)
{
  if (!text)
    return TRUE;

  uint64_t value;
  if (!read_whole(text, &value) || value < least || value > most) {
    g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                "%s takes a whole number from %" G_GUINT64_FORMAT " to %" G_GUINT64_FORMAT
                ", not '%s'",
                flag, least, most, text);
    return FALSE;
  }
  *number = value;
  return TRUE;
}

/* As in coreutils: K and KiB are 1,024 bytes, and KB is 1,000. 0 for an unknown unit. */
static double read_unit(const char *unit)
{
  static const char prefixes[] = "KMGT";
  const char *prefix = *unit ? strchr(prefixes, g_ascii_toupper(*unit)) : NULL;

  if (!prefix)
    return !*unit || g_ascii_strcasecmp(unit, "B") == 0;

  double base = !unit[1] || g_ascii_strcasecmp(unit + 1, "iB") == 0 ? 1024
                : g_ascii_strcasecmp(unit + 1, "B") == 0            ? 1000
                                                                    : 0;
  double bytes = base;

  for (; prefix > prefixes; prefix--)
    bytes *= base;
  return bytes;
}

static gboolean read_size(const char *flag, const char *text, uint64_t *size, GError **error)
{
  if (!text)
    return TRUE;

  char *unit;
  double bytes = g_ascii_strtod(text, &unit);

  bytes *= read_unit(unit + strspn(unit, " "));
  if (strpbrk(text, "xX") || !(bytes >= 1 && bytes <= EXACT_WHOLE_NUMBERS)) {
    g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                "%s takes a size such as 512M or 1.5G, not '%s'", flag, text);
    return FALSE;
  }
  *size = (uint64_t)bytes;
  return TRUE;
}

void run_flags_add_entries(RunFlags *flags, RunFlagSet wanted, GArray *entries)
{
  /* GLib leaves file names as the bytes that were typed, in any locale. */
  const GOptionArg text = G_OPTION_ARG_FILENAME, list = G_OPTION_ARG_FILENAME_ARRAY;
  const struct {
    RunFlagSet flag;
    GOptionEntry entry;
  } all[] = {
      {RUN_FLAG_TICKS,
       {"ticks", 0, 0, text, &flags->typed.ticks, "Play N ticks, whatever the file says", "N"}},
      {RUN_FLAG_SEED,
       {"seed", 0, 0, text, &flags->typed.seed, "Seed the random numbers with N", "N"}},
      {RUN_FLAG_SET,
       {"set", 0, 0, list, &flags->settings,
        "Change a value of the file, as in types.ship.health=5; may be repeated", "PATH=VALUE"}},
      {RUN_FLAG_PLUGINS,
       {"plugin-path", 0, 0, list, &flags->plugin_path,
        "Look for plugins in DIR first; may be repeated", "DIR"}},
      {RUN_FLAG_THREADS,
       {"threads", 0, 0, text, &flags->typed.threads,
        "Use at most N threads (default: the usable cores)", "N"}},
      {RUN_FLAG_ENGINE,
       {"portable", 0, 0, G_OPTION_ARG_NONE, &flags->portable,
        "Use no vector code; the results are the same", NULL}},
      {RUN_FLAG_ENGINE,
       {"max-objects", 0, 0, text, &flags->typed.max_objects,
        "Stop past N living objects (default: 10 million)", "N"}},
      {RUN_FLAG_ENGINE,
       {"max-contacts", 0, 0, text, &flags->typed.max_contacts,
        "Stop past N contacts, or N hits, in a tick (default: 20 million)", "N"}},
      {RUN_FLAG_ENGINE,
       {"max-memory", 0, 0, text, &flags->typed.max_memory,
        "Stop past SIZE of memory, as in 512M (default: 3/4 of what there is)", "SIZE"}},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(all); i++)
    if (wanted & all[i].flag)
      g_array_append_val(entries, all[i].entry);
}

gboolean run_flags_read(RunFlags *flags, GError **error)
{
  flags->has_ticks = flags->typed.ticks != NULL;
  flags->has_seed = flags->typed.seed != NULL;
  return flag_read_whole("--ticks", flags->typed.ticks, 0, INT64_MAX, &flags->ticks, error) &&
         flag_read_whole("--seed", flags->typed.seed, 0, UINT64_MAX, &flags->seed, error) &&
         flag_read_whole("--threads", flags->typed.threads, 0, MAX_THREADS, &flags->threads,
                         error) &&
         flag_read_whole("--max-objects", flags->typed.max_objects, 1, CAROM_HIGHEST_LIMIT,
                         &flags->max_objects, error) &&
         flag_read_whole("--max-contacts", flags->typed.max_contacts, 1, CAROM_HIGHEST_LIMIT,
                         &flags->max_contacts, error) &&
         read_size("--max-memory", flags->typed.max_memory, &flags->max_memory, error);
}

CaromRegistry *run_flags_new_registry(const RunFlags *flags)
{
  CaromRegistry *registry = carom_registry_new();
  for (char **folder = flags->plugin_path; folder && *folder; folder++)
    carom_registry_add_path(registry, *folder);
  return registry;
}

GStrv run_flags_settings(const RunFlags *flags, const char *const *more)
{
  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
  if (flags->settings)
    g_strv_builder_addv(builder, (const char **)flags->settings);
  if (more)
    g_strv_builder_addv(builder, (const char **)more);
  return g_strv_builder_end(builder);
}

void run_flags_apply(const RunFlags *flags, CaromWorld *world)
{
  if (flags->has_ticks)
    carom_world_set_ticks(world, (int64_t)flags->ticks);
  if (flags->has_seed)
    carom_world_set_seed(world, flags->seed);
  if (flags->max_objects)
    carom_world_set_max_objects(world, flags->max_objects);
  if (flags->max_contacts)
    carom_world_set_max_contacts(world, flags->max_contacts);
  if (flags->max_memory)
    carom_world_set_max_memory(world, flags->max_memory);
  carom_world_set_threads(world, (unsigned)flags->threads);
  carom_world_set_portable(world, flags->portable);
}

int64_t run_flags_last_tick(const RunFlags *flags, const CaromScenario *scenario)
{
  return flags->has_ticks ? (int64_t)flags->ticks : carom_scenario_info(scenario)->ticks;
}

RunFlags run_flags_copy(const RunFlags *flags)
{
  RunFlags copy = *flags;
  copy.settings = g_strdupv(flags->settings);
  copy.plugin_path = g_strdupv(flags->plugin_path);
  memset(&copy.typed, 0, sizeof copy.typed);
  return copy;
}

void run_flags_clear(RunFlags *flags)
{
  g_strfreev(flags->settings);
  g_strfreev(flags->plugin_path);
  g_free(flags->typed.ticks);
  g_free(flags->typed.seed);
  g_free(flags->typed.threads);
  g_free(flags->typed.max_objects);
  g_free(flags->typed.max_contacts);
  g_free(flags->typed.max_memory);
  *flags = (RunFlags){0};
}
