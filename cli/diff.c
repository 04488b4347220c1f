/* carom diff: the first event at which two runs part. */
#include "commands.h"
#include "common/escape.h"
#include "common/options.h"
#include "common/report.h"
#include "diff/event-log.h"
#include "diff/event-source.h"

#include <stdio.h>

enum { DEFAULT_CONTEXT = 3, MAX_CONTEXT = 10000 };

typedef struct {
  char *context, *kinds;
  GStrv settings[2];
  gboolean json;
} DiffFlags;

/* Where two runs part. Events are kept as their lines of JSON. */
typedef struct {
  uint64_t shared; /* how many events came before */
  bool diverged;
  double tick;
  GPtrArray *before, *after[2];
  GPtrArray *keys; /* that differ between the first two of `after`, if those are of one kind */
} Divergence;

static void flags_clear(DiffFlags *flags)
{
  g_free(flags->context);
  g_free(flags->kinds);
  g_strfreev(flags->settings[0]);
  g_strfreev(flags->settings[1]);
}

static void divergence_clear(Divergence *divergence)
{
  g_ptr_array_unref(divergence->before);
  g_ptr_array_unref(divergence->after[0]);
  g_ptr_array_unref(divergence->after[1]);
  g_ptr_array_unref(divergence->keys);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(DiffFlags, flags_clear)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Divergence, divergence_clear)

static GPtrArray *new_texts(void)
{
  return g_ptr_array_new_with_free_func(g_free);
}

static void keep_line(GPtrArray *lines, const EventSource *source)
{
  g_ptr_array_add(lines, g_strndup(source->lines.text, source->lines.length));
}

static void note_divergence(Divergence *divergence, EventSource *sources, const bool *has_event,
                            uint64_t context)
{
  divergence->diverged = true;
  divergence->tick = G_MAXDOUBLE;
  for (int side = 0; side < 2; side++) {
    if (!has_event[side])
      continue;

    double tick = g_ascii_strtod(fields_find(&sources[side].event, "tick")->text, NULL);

    divergence->tick = MIN(divergence->tick, tick);
    do
      keep_line(divergence->after[side], &sources[side]);
    while (divergence->after[side]->len <= context && event_source_next(&sources[side]));
  }
}

static void find_divergence(Divergence *divergence, EventSource *sources, uint64_t context)
{
  g_autoptr(GPtrArray) keys = g_ptr_array_new();
  bool has_event[2];

  for (;; divergence->shared++) {
    for (int side = 0; side < 2; side++)
      has_event[side] = event_source_next(&sources[side]);
    if (!has_event[0] || !has_event[1] ||
        event_log_compare(&sources[0].event, &sources[1].event, keys))
      break;
    keep_line(divergence->before, &sources[0]);
    if (divergence->before->len > context)
      g_ptr_array_remove_index(divergence->before, 0);
  }
  if (!g_ptr_array_find_with_equal_func(keys, "event", g_str_equal, NULL))
    for (guint i = 0; i < keys->len; i++)
      g_ptr_array_add(divergence->keys, g_strdup(keys->pdata[i]));
  if (has_event[0] || has_event[1])
    note_divergence(divergence, sources, has_event, context);
}

static void append_events(GString *out, const GPtrArray *lines, const char *mark)
{
  for (guint i = 0; i < lines->len; i++)
    append_printable_lines(out, i == 0 ? mark : "  ", lines->pdata[i]);
}

static void append_text(GString *out, const Divergence *divergence, const EventSource *sources)
{
  char tick[CAROM_NUMBER_SIZE];
  const char *plural = divergence->shared == 1 ? "" : "s";

  if (!divergence->diverged) {
    g_string_append_printf(out, "No difference in %" G_GUINT64_FORMAT " event%s.\n",
                           divergence->shared, plural);
    return;
  }
  g_string_append_printf(out, "They part at tick %s, after %" G_GUINT64_FORMAT " equal event%s",
                         carom_format_number(tick, divergence->tick), divergence->shared, plural);
  for (guint i = 0; i < divergence->keys->len; i++) {
    g_string_append(out, i == 0 ? ". What differs: " : ", ");
    append_printable(out, divergence->keys->pdata[i]);
  }
  g_string_append(out, divergence->before->len ? ".\n\nBoth:\n" : ".\n");
  append_events(out, divergence->before, "  ");
  for (int side = 0; side < 2; side++) {
    g_string_append_printf(out, "\n%c, ", "AB"[side]);
    append_printable(out, sources[side].name);
    g_string_append(out, divergence->after[side]->len ? ":\n" : ", has no more events.\n");
    append_events(out, divergence->after[side], side == 0 ? "- " : "+ ");
  }
}

static void append_json_list(GString *out, const char *key, const GPtrArray *items, bool quote)
{
  g_string_append_printf(out, ",\"%s\":[", key);
  for (guint i = 0; i < items->len; i++) {
    g_string_append(out, i ? "," : "");
    if (quote)
      carom_append_json_string(out, items->pdata[i]);
    else
      g_string_append(out, items->pdata[i]);
  }
  g_string_append_c(out, ']');
}

static void append_json(GString *out, const Divergence *divergence)
{
  g_string_append_printf(out, "{\"same\":%s,\"equal\":%" G_GUINT64_FORMAT,
                         divergence->diverged ? "false" : "true", divergence->shared);
  if (divergence->diverged) {
    g_string_append(out, ",\"tick\":");
    carom_append_json_number(out, divergence->tick);
    append_json_list(out, "fields", divergence->keys, true);
    append_json_list(out, "before", divergence->before, false);
    append_json_list(out, "a", divergence->after[0], false);
    append_json_list(out, "b", divergence->after[1], false);
  }
  g_string_append(out, "}\n");
}

static Status compare(EventSource *sources, uint64_t context, bool json)
{
  g_auto(Divergence) divergence = {
      .before = new_texts(), .after = {new_texts(), new_texts()}, .keys = new_texts()};
  g_autoptr(GString) out = g_string_new(NULL);

  find_divergence(&divergence, sources, context);
  for (int side = 0; side < 2; side++) {
    if (sources[side].stop)
      report("%s was stopped: %s", sources[side].name, sources[side].stop->message);
    if (sources[side].error)
      report_lines(sources[side].error->message);

    /* A bad line after the divergence takes nothing from it. */
    if (sources[side].error && divergence.after[side]->len == 0)
      return STATUS_REFUSED;
  }
  if (json)
    append_json(out, &divergence);
  else
    append_text(out, &divergence, sources);
  fputs(out->str, stdout);
  if (divergence.diverged)
    return STATUS_FAILED;
  return sources[0].stop || sources[1].stop ? STATUS_STOPPED : STATUS_DONE;
}

/* 0 once it has said what is wrong. */
static uint32_t read_kinds(const char *list)
{
  g_auto(GStrv) names = g_strsplit(list, ",", -1);
  g_autoptr(GString) known = g_string_new(NULL);
  uint32_t kinds = 0;
  size_t i = 0;

  for (; names[i] && carom_event_kind_from_name(g_strstrip(names[i])); i++)
    kinds |= carom_event_kind_from_name(names[i]);
  if (kinds && !names[i])
    return kinds;
  for (uint32_t kind = 1; carom_event_kind_name(kind); kind <<= 1)
    g_string_append_printf(known, "%s%s", known->len ? ", " : "", carom_event_kind_name(kind));
  report("--kinds takes some of %s, not '%s'", known->str, names[i] ? names[i] : "");
  return 0;
}

/* So that an error in a setting names the flag that gave it. */
static void name_flag(GStrv settings, const char *flag)
{
  for (; settings && *settings; settings++) {
    g_autofree char *bare = *settings;

    *settings = g_strconcat(flag, " ", bare, NULL);
  }
}

static Status diff_main(int argc, char **argv)
{
  g_auto(DiffFlags) flags = {0};
  const GOptionEntry entries[] = {
      {"context", 'C', 0, G_OPTION_ARG_STRING, &flags.context,
       "Show N events before and after (default: 3)", "N"},
      {"kinds", 0, 0, G_OPTION_ARG_STRING, &flags.kinds,
       "Compare only these kinds of event, as in hit,death", "LIST"},
      {"json", 0, 0, G_OPTION_ARG_NONE, &flags.json, "Print one JSON object", NULL},
      {"set-a", 0, 0, G_OPTION_ARG_STRING_ARRAY, &flags.settings[0], "As --set, for A alone",
       "PATH=VALUE"},
      {"set-b", 0, 0, G_OPTION_ARG_STRING_ARRAY, &flags.settings[1], "As --set, for B alone",
       "PATH=VALUE"},
      {0}};
  g_auto(Setup) setup = {0};
  g_auto(GStrv) files =
      options_parse(&command_diff, argc, argv, &(Options){entries, &setup, RUN_FLAGS_ALL, 2, 2});
  uint64_t context = DEFAULT_CONTEXT;
  uint32_t kinds = flags.kinds ? read_kinds(flags.kinds) : CAROM_EVENT_ALL;

  if (!files || !kinds || !options_whole("--context", flags.context, 0, MAX_CONTEXT, &context))
    return STATUS_REFUSED;
  if (g_str_equal(files[0], "-") && g_str_equal(files[1], "-"))
    return options_refuse(&command_diff, "only one of A and B can be standard input");

  name_flag(flags.settings[0], "--set-a");
  name_flag(flags.settings[1], "--set-b");

  EventSource sources[2] = {0};
  Status status = STATUS_REFUSED;

  if (event_source_open(&sources[0], files[0], &setup, flags.settings[0], kinds) &&
      event_source_open(&sources[1], files[1], &setup, flags.settings[1], kinds))
    status = compare(sources, context, flags.json);
  event_source_clear(&sources[0]);
  event_source_clear(&sources[1]);
  return status;
}

const Subcommand command_diff = {
    .name = "diff",
    .operands = "A B",
    .summary = "Find the first event at which two scenarios or event logs part",
    .description = "Each of A and B is a scenario, which is played, or a log from carom run "
                   "--events. Either may be - for standard input.\n\n"
                   "The exit status is 0 if their events are the same, and 1 if they part.",
    .examples = "carom diff before.yaml after.yaml\n"
                "carom diff duel.yaml duel.yaml --set-b types.ship.health=5\n"
                "carom diff recorded.jsonl duel.yaml --kinds hit,death",
    .main = diff_main,
};
