#include "common/options.h"

#include "common/help.h"
#include "common/report.h"

#include <stdlib.h>
#include <string.h>

Status options_refuse(const Subcommand *command, const char *format, ...)
{
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *message = g_strdup_vprintf(format, arguments);
  va_end(arguments);

  report("%s", message);
  g_autofree char *hint = g_strdup_printf("Try 'carom %s --help'.", command->name);
  report_lines(hint);
  return STATUS_REFUSED;
}

gboolean options_whole(const char *flag, const char *text, uint64_t least, uint64_t most,
                       uint64_t *number)
{
  g_autoptr(GError) error = NULL;

  if (!flag_read_whole(flag, text, least, most, number, &error))
    report("%s", error->message);
  return !error;
}

int options_choice(const char *flag, const char *word, const char *choices)
{
  g_auto(GStrv) words = g_strsplit(choices, "|", -1);

  for (int i = 0; words[i]; i++)
    if (!word || g_ascii_strcasecmp(word, words[i]) == 0)
      return i;

  g_autofree char *list = g_strjoinv(", ", words);
  report("%s takes one of %s, not '%s'", flag, list, word);
  return -1;
}

/* GLib converts strings from the locale, which fails on accents under LANG=C. It leaves file names
 * alone, so all text is parsed as those. */
static GOptionEntry keeping_bytes(GOptionEntry entry)
{
  if (entry.arg == G_OPTION_ARG_STRING)
    entry.arg = G_OPTION_ARG_FILENAME;
  else if (entry.arg == G_OPTION_ARG_STRING_ARRAY)
    entry.arg = G_OPTION_ARG_FILENAME_ARRAY;
  else if (entry.arg == G_OPTION_ARG_CALLBACK)
    entry.flags |= G_OPTION_FLAG_FILENAME;
  return entry;
}

static GArray *gather_entries(const Options *options, gboolean *help)
{
  GArray *entries = g_array_new(TRUE, TRUE, sizeof(GOptionEntry));
  for (const GOptionEntry *entry = options->entries; entry && entry->long_name; entry++) {
    GOptionEntry own = keeping_bytes(*entry);
    g_array_append_val(entries, own);
  }
  if (options->setup)
    run_flags_add_entries(&options->setup->flags, options->shared, entries);

  GOptionEntry last = {"help", 'h', 0, G_OPTION_ARG_NONE, help, "Show this help", NULL};
  return g_array_append_val(entries, last);
}

static void refuse_flag(const Subcommand *command, const GArray *entries, const GError *error)
{
  const char *typed = strstr(error->message, "--");
  const char *nearest = NULL;

  if (typed && !g_error_matches(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE)) {
    g_autofree char *word = g_strndup(typed + 2, strcspn(typed + 2, "="));
    g_autofree const char **names = g_new(const char *, entries->len);
    for (guint i = 0; i < entries->len; i++)
      names[i] = g_array_index(entries, GOptionEntry, i).long_name;
    nearest = carom_nearest_word(word, names, entries->len);
    if (g_strcmp0(nearest, word) == 0)
      nearest = NULL;
  }
  if (nearest)
    options_refuse(command, "%s; did you mean --%s?", error->message, nearest);
  else
    options_refuse(command, "%s", error->message);
}

static gboolean check_operands(const Subcommand *command, const Options *options, GStrv operands)
{
  unsigned count = g_strv_length(operands);
  if (count < options->least)
    options_refuse(command, "%s needs %s", command->name, command->operands);
  else if (count > options->most)
    options_refuse(command, "unexpected argument '%s'", operands[options->most]);
  return count >= options->least && count <= options->most;
}

GStrv options_parse(const Subcommand *command, int argc, char **argv, const Options *options)
{
  gboolean help = FALSE;
  g_auto(GStrv) operands = NULL;
  g_autoptr(GArray) entries = gather_entries(options, &help);
  const GOptionEntry rest[] = {{G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &operands},
                               {0}};

  g_autoptr(GOptionContext) context = g_option_context_new(NULL);
  g_option_context_set_help_enabled(context, FALSE);
  g_option_context_add_main_entries(context, (const GOptionEntry *)entries->data, NULL);
  g_option_context_add_main_entries(context, rest, NULL);

  g_autoptr(GError) error = NULL;
  if (!g_option_context_parse(context, &argc, &argv, &error)) {
    refuse_flag(command, entries, error);
    return NULL;
  }
  if (help) {
    help_print(command, (const GOptionEntry *)entries->data);
    exit(report_flush(STATUS_DONE));
  }
  if (!operands)
    operands = g_new0(char *, 1);
  if (!check_operands(command, options, operands))
    return NULL;
  if (options->setup && !setup_read_flags(options->setup))
    return NULL;
  return g_steal_pointer(&operands);
}
