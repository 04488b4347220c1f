#include "diff/event-log.h"

#include <math.h>

enum { MAX_FIELDS = 256 };

bool event_log_recognise(const char *bytes, size_t size)
{
  g_auto(Fields) fields = fields_new();
  Lines lines = lines_of("", bytes, size);

  /* A line that goes wrong further on still gives the fields before that. */
  if (lines_next(&lines))
    fields_read_json(&fields, &lines, NULL);
  return fields_find(&fields, "event") || fields_find(&fields, "tick");
}

static bool is_tick(const Field *field)
{
  if (!field || field->is_string || !is_json_number(field->text))
    return false;

  double tick = g_ascii_strtod(field->text, NULL);
  return tick >= 0 && isfinite(tick) && tick == floor(tick);
}

bool event_log_next(Lines *log, Fields *event, GError **error)
{
  if (!lines_next(log) || !fields_read_json(event, log, error))
    return false;
  if (fields_count(event) > MAX_FIELDS)
    return lines_refuse(log, NULL, error, "this event has more fields than the limit of %d",
                        MAX_FIELDS);
  for (size_t i = 0; i < fields_count(event); i++)
    if (fields_find(event, fields_at(event, i)->key) != fields_at(event, i))
      return lines_refuse(log, NULL, error, "the key \"%s\" is repeated", fields_at(event, i)->key);

  const Field *kind = fields_find(event, "event");

  if (!kind || !kind->is_string)
    return lines_refuse(log, NULL, error,
                        "this line names no \"event\"; logs come from 'carom run --events'");
  if (!is_tick(fields_find(event, "tick")))
    return lines_refuse(log, NULL, error, "an event needs a \"tick\" that is a whole number");
  return true;
}

static const char *past_spaces(const char *text)
{
  while (*text == ' ' || *text == '\t')
    text++;
  return text;
}

static bool starts_number(const char *text)
{
  return g_ascii_isdigit(*text) || *text == '-';
}

/* Both are valid JSON. Strings nested in them are compared as written. */
static bool same_json(const char *first, const char *second)
{
  bool quoted = false, escaped = false;

  while (*first && *second) {
    if (!quoted) {
      first = past_spaces(first);
      second = past_spaces(second);
    }
    if (!quoted && starts_number(first) && starts_number(second)) {
      if (g_ascii_strtod(first, (char **)&first) != g_ascii_strtod(second, (char **)&second))
        return false;
      continue;
    }
    if (*first != *second)
      return false;
    quoted ^= *first == '"' && !escaped;
    escaped = *first == '\\' && !escaped;
    first++;
    second++;
  }
  return *first == *second;
}

static bool same_value(const Field *first, const Field *second)
{
  if (first->is_string != second->is_string)
    return false;
  return g_str_equal(first->text, second->text) ||
         (!first->is_string && same_json(first->text, second->text));
}

/* A log from an older release lacks these, and still agrees with its replay. */
static bool is_newer_field(const char *key)
{
  static const char *const keys[] = {"point",       "normal",      "a-type", "b-type",
                                     "source-type", "target-type", "agent",  NULL};

  return g_strv_contains(keys, key);
}

unsigned event_log_compare(const Fields *first, const Fields *second, GPtrArray *keys)
{
  unsigned before = keys->len;

  for (size_t i = 0; i < fields_count(first); i++) {
    const Field *field = fields_at(first, i), *other = fields_find(second, field->key);

    if (other ? !same_value(field, other) : !is_newer_field(field->key))
      g_ptr_array_add(keys, (void *)field->key);
  }
  for (size_t i = 0; i < fields_count(second); i++)
    if (!fields_find(first, fields_at(second, i)->key) &&
        !is_newer_field(fields_at(second, i)->key))
      g_ptr_array_add(keys, (void *)fields_at(second, i)->key);
  return keys->len - before;
}
