#include "diff/event-source.h"

#include "common/report.h"
#include "diff/event-log.h"
#include "formats/input.h"
#include "shared/crash.h"

static void hear(const CaromWorld *world G_GNUC_UNUSED, const CaromEvent *event, void *data)
{
  carom_event_append_full_json(event, data);
}

static bool start_world(EventSource *source, const Setup *setup, char **more, GError **error)
{
  const Lines *text = &source->lines;
  g_auto(GStrv) settings = run_flags_settings(&setup->flags, (const char *const *)more);
  g_autoptr(CaromScenario) scenario =
      carom_scenario_parse(text->next, text->end - text->next, source->name, setup->registry,
                           (const char *const *)settings, error);

  if (!scenario)
    return false;
  report_warnings(scenario);
  source->world = setup_new_world(setup, scenario);
  source->played = g_string_new(NULL);
  carom_world_listen(source->world, source->kinds, hear, source->played);
  watched_start(source->world, &source->stop);
  source->lines = lines_of(source->name, source->played->str, source->played->len);
  return true;
}

static bool is_log(const char *path, const Lines *text)
{
  return g_str_has_suffix(path, ".jsonl") || g_str_has_suffix(path, ".ndjson") ||
         event_log_recognise(text->next, (size_t)(text->end - text->next));
}

bool event_source_open(EventSource *source, const char *path, const Setup *setup, char **more,
                       uint32_t kinds)
{
  g_autoptr(GError) error = NULL;

  *source = (EventSource){input_name(path), kinds, input_read(path, &error), .event = fields_new()};
  if (source->bytes) {
    source->lines = input_lines(path, source->bytes);
    if (!is_log(path, &source->lines))
      start_world(source, setup, more, &error);
    else if (more)
      g_set_error(&error, CAROM_ERROR, CAROM_ERROR_INPUT,
                  "%s: this is an event log, and only a scenario takes settings", source->name);
  }
  if (error)
    report_lines(error->message);
  return !error;
}

static bool play_a_tick(EventSource *source)
{
  if (!source->world || source->stop || carom_world_is_over(source->world))
    return false;
  g_string_truncate(source->played, 0);
  watched_step(source->world, &source->stop);
  source->lines = lines_of(source->name, source->played->str, source->played->len);
  return true;
}

static bool is_wanted(const EventSource *source)
{
  const char *kind = fields_find(&source->event, "event")->text;

  return source->kinds == CAROM_EVENT_ALL || (source->kinds & carom_event_kind_from_name(kind));
}

bool event_source_next(EventSource *source)
{
  while (!source->error) {
    if (event_log_next(&source->lines, &source->event, &source->error)) {
      if (is_wanted(source))
        return true;
    } else if (!play_a_tick(source)) {
      break;
    }
  }
  return false;
}

void event_source_clear(EventSource *source)
{
  g_clear_pointer(&source->world, carom_world_free);
  g_clear_pointer(&source->bytes, g_bytes_unref);
  if (source->played)
    g_string_free(source->played, TRUE);
  g_clear_error(&source->stop);
  g_clear_error(&source->error);
  fields_clear(&source->event);
}
