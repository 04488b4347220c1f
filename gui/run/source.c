#include "run/source.h"

#include <carom/map.h>
#include <string.h>

#include "run/refcount.h"

#define USUAL_REWIND_BYTES ((size_t)256 << 20)

RunSource *source_new(void)
{
  RunSource *source = refcount_alloc(sizeof(RunSource));
  source->rewind_bytes = USUAL_REWIND_BYTES;
  return source;
}

static RunSource *source_copy(const RunSource *source)
{
  RunSource *copy = refcount_alloc(sizeof(RunSource));
  *copy = *source;
  copy->path = g_strdup(source->path);
  copy->flags = run_flags_copy(&source->flags);
  copy->trials = g_strdupv(source->trials);
  return copy;
}

RunSource *source_for_file(const RunSource *source, const char *path)
{
  RunSource *other = source_new();
  other->path = g_strdup(path);
  other->flags = run_flags_copy(&source->flags);
  other->flags.has_seed = other->flags.has_ticks = FALSE;
  g_clear_pointer(&other->flags.settings, g_strfreev);
  other->rewind_bytes = source->rewind_bytes;
  return other;
}

RunSource *source_ref(RunSource *source)
{
  return refcount_acquire(source);
}

static void source_clear(void *data)
{
  RunSource *source = data;
  g_free(source->path);
  run_flags_clear(&source->flags);
  g_strfreev(source->trials);
}

void source_unref(RunSource *source)
{
  refcount_release(source, source_clear);
}

static bool sets_path(const char *setting, const char *path)
{
  return g_str_has_prefix(setting, path) && setting[strlen(path)] == '=';
}

RunSource *source_with_trial(const RunSource *source, const char *path, const char *value)
{
  g_autoptr(GStrvBuilder) trials = g_strv_builder_new();
  for (char **trial = source->trials; path && trial && *trial; trial++)
    if (!sets_path(*trial, path))
      g_strv_builder_add(trials, *trial);
  if (path && value) {
    g_autofree char *trial = g_strconcat(path, "=", value, NULL);
    g_strv_builder_add(trials, trial);
  }

  RunSource *copy = source_copy(source);
  g_strfreev(copy->trials);
  copy->trials = g_strv_builder_end(trials);
  return copy;
}

bool source_tries(const RunSource *source, const char *path)
{
  for (char **trial = source->trials; trial && *trial; trial++)
    if (sets_path(*trial, path))
      return true;
  return false;
}

GStrv source_all_settings(const RunSource *source)
{
  return run_flags_settings(&source->flags, (const char *const *)source->trials);
}

char *source_flags(const RunSource *source)
{
  static const char plain[] = G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "._-+=";
  g_auto(GStrv) settings = source_all_settings(source);
  GString *flags = g_string_new(NULL);
  for (char **setting = settings; *setting; setting++) {
    bool is_plain = (*setting)[strspn(*setting, plain)] == '\0';
    g_autofree char *word = is_plain ? g_strdup(*setting) : g_shell_quote(*setting);
    g_string_append_printf(flags, "%s--set %s", flags->len ? " " : "", word);
  }
  return g_string_free(flags, FALSE);
}

CaromRegistry *source_new_registry(const RunSource *source)
{
  CaromRegistry *registry = run_flags_new_registry(&source->flags);
  carom_registry_set_private_copies(registry, TRUE);
  return registry;
}

CaromScenario *source_load(const RunSource *source, GError **error)
{
  g_autoptr(CaromRegistry) registry = source_new_registry(source);
  g_auto(GStrv) settings = source_all_settings(source);
  if (!carom_is_map_file(source->path))
    return carom_scenario_load(source->path, registry, (const char *const *)settings, error);

  g_autofree char *text = carom_map_import(source->path, NULL, source->path, error);
  return text ? carom_scenario_parse(text, -1, source->path, registry,
                                     (const char *const *)settings, error)
              : NULL;
}
