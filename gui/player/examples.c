#include "player/examples.h"

#include <string.h>

enum { PREVIEW_TICKS = 240 };

static char *find_folder(void)
{
  g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
  g_autofree char *here = g_path_get_dirname(program ? program : "/");

  /* A build leaves this note beside the program, and it is not installed. */
  g_autofree char *note = g_build_filename(here, "carom-examples.path", NULL);
  char *folder = NULL;
  if (g_file_get_contents(note, &folder, NULL, NULL))
    return g_strchomp(folder);

  /* An installed tree may have been moved. */
  if (g_str_has_suffix(here, "/" CAROM_BINDIR) && !g_path_is_absolute(CAROM_EXAMPLESDIR)) {
    here[strlen(here) - strlen(CAROM_BINDIR)] = '\0';
    return g_build_filename(here, CAROM_EXAMPLESDIR, NULL);
  }
  return g_canonicalize_filename(CAROM_EXAMPLESDIR, CAROM_PREFIX);
}

static int compare_paths(const void *a, const void *b)
{
  return strcmp(*(char *const *)a, *(char *const *)b);
}

GStrv examples_list(void)
{
  g_autofree char *folder = find_folder();
  g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
  GPtrArray *paths = g_ptr_array_new();
  for (const char *name; dir && (name = g_dir_read_name(dir));)
    if (g_str_has_suffix(name, ".yaml"))
      g_ptr_array_add(paths, g_build_filename(folder, name, NULL));
  g_ptr_array_sort(paths, compare_paths);
  g_ptr_array_add(paths, NULL);
  return (GStrv)g_ptr_array_free(paths, FALSE);
}

CaromFrame *examples_preview(const RunSource *source)
{
  g_autoptr(CaromScenario) scenario = source_load(source, NULL);
  if (!scenario)
    return NULL;

  g_autoptr(CaromWorld) world = carom_world_new(scenario);
  g_autoptr(CaromRecorder) recorder = carom_recorder_new(world, 0);
  int64_t ticks = MIN(carom_scenario_info(scenario)->ticks / 4, PREVIEW_TICKS);
  carom_world_start(world, NULL);
  while (carom_world_tick(world) < ticks && carom_world_step(world, NULL))
    continue;
  return carom_recorder_capture(recorder);
}

char *examples_blurb(const char *path)
{
  g_autofree char *text = NULL;
  if (!g_file_get_contents(path, &text, NULL, NULL))
    return NULL;

  g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
  g_autoptr(GString) comment = g_string_new(NULL);
  for (char **line = lines; *line && g_str_has_prefix(*line, "# "); line++)
    g_string_append_printf(comment, "%s ", *line + 2);

  /* A first sentence of one word is only the name again. */
  g_auto(GStrv) sentences = g_strsplit(comment->str, ". ", 3);
  char **sentence = sentences + (sentences[0] && !strchr(sentences[0], ' '));
  if (!*sentence || !**sentence)
    return NULL;
  g_autofree char *blurb = g_strconcat(g_strstrip(*sentence), ".", NULL);
  return carom_printable(blurb);
}
