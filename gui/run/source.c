#include "run/source.h"

#include <carom/map.h>
#include <string.h>

#include "run/refcount.h"
#include "text/trials.h"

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
  copy->base = document_ref(source->base);
  copy->lost = NULL;
  copy->save = source->save ? g_bytes_ref(source->save) : NULL;
  copy->save_path = g_strdup(source->save_path);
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
  document_unref(source->base);
  g_free(source->lost);
  g_bytes_unref(source->save);
  g_free(source->save_path);
}

void source_unref(RunSource *source)
{
  refcount_release(source, source_clear);
}

static const char *const *trials_of(const RunSource *source)
{
  return (const char *const *)source->trials;
}

RunSource *source_with_trial(const RunSource *source, const char *path, const char *value)
{
  RunSource *copy = source_copy(source);
  g_strfreev(copy->trials);
  copy->trials = path ? trials_with(trials_of(source), path, value) : NULL;

  /* These two flags would win over any setting. */
  copy->flags.has_seed &= !source_tries(copy, "world.seed");
  copy->flags.has_ticks &= !source_tries(copy, "ticks");
  return copy;
}

static GBytes *read_save(const char *path, GError **error)
{
  char *bytes;
  size_t size;
  if (g_file_test(path, G_FILE_TEST_EXISTS) && !g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
    g_autofree char *name = g_filename_display_name(path);
    g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_INVAL, "%s is not a regular file", name);
    return NULL;
  }
  return g_file_get_contents(path, &bytes, &size, error) ? g_bytes_new_take(bytes, size) : NULL;
}

RunSource *source_with_save(const RunSource *source, const char *path, GError **error)
{
  GBytes *save = path ? read_save(path, error) : NULL;
  if (path && !save)
    return NULL;

  RunSource *copy = source_copy(source);
  g_bytes_unref(copy->save);
  g_free(copy->save_path);
  copy->save = save;
  copy->save_path = g_strdup(path);
  return copy;
}

RunSource *source_refreshed(RunSource *source)
{
  const Document *old = source->base;
  g_autoptr(Document) now =
      document_read(source->path, (const char *const *)source->flags.settings);
  if (!now || (old && g_bytes_equal(old->bytes, now->bytes) && tree_equal(old->tree, now->tree)))
    return source_ref(source);

  RunSource *copy = source_copy(source);
  if (old) {
    GString *lost = g_string_new(NULL);
    g_strfreev(copy->trials);
    copy->trials = trials_carry(trials_of(source), old->tree, now->tree, lost);
    copy->lost = g_string_free(lost, lost->len == 0);
  }
  document_unref(copy->base);
  copy->base = g_steal_pointer(&now);
  return copy;
}

static bool is_overridden(const RunSource *source, const char *setting)
{
  for (char **trial = source->trials; trial && *trial; trial++) {
    g_autofree char *path = g_strndup(*trial, strcspn(*trial, "="));
    if (setting_is_within(setting, path))
      return true;
  }
  return false;
}

RunSource *source_after_writing(const RunSource *source)
{
  g_autoptr(GStrvBuilder) settings = g_strv_builder_new();
  for (char **setting = source->flags.settings; setting && *setting; setting++)
    if (!is_overridden(source, *setting))
      g_strv_builder_add(settings, *setting);

  RunSource *copy = source_with_trial(source, NULL, NULL);
  g_clear_pointer(&copy->base, document_unref);
  g_strfreev(copy->flags.settings);
  copy->flags.settings = g_strv_builder_end(settings);
  if (!copy->flags.settings[0])
    g_clear_pointer(&copy->flags.settings, g_strfreev);
  return copy;
}

Document *source_document(const RunSource *source)
{
  if (!source->base || source_trial_count(source) == 0)
    return document_ref(source->base);
  g_auto(GStrv) settings = source_all_settings(source);
  return document_with(source->base, source->path, (const char *const *)settings);
}

guint source_trial_count(const RunSource *source)
{
  return source && source->trials ? g_strv_length(source->trials) : 0;
}

bool source_tries(const RunSource *source, const char *path)
{
  for (char **trial = source->trials; trial && *trial; trial++)
    if (setting_is_within(*trial, path))
      return true;
  return false;
}

GStrv source_all_settings(const RunSource *source)
{
  return run_flags_settings(&source->flags, trials_of(source));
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

bool source_prepare(const RunSource *source, CaromWorld *world, GError **error)
{
  run_flags_apply(&source->flags, world);
  if (!source->save || carom_world_resume(world, g_bytes_get_data(source->save, NULL),
                                          g_bytes_get_size(source->save), error))
    return true;
  g_autofree char *name = g_filename_display_name(source->save_path);
  g_prefix_error(error, "%s: ", name);
  return false;
}
