#include "running/run-summary.h"

enum { OBJECTS_AT_ONCE = 256 };

/* Appends a member's key, after a comma unless it is its object's first. */
static void add_key(GString *json, const char *key)
{
  if (json->str[json->len - 1] != '{')
    g_string_append_c(json, ',');
  carom_append_json_string(json, key);
  g_string_append_c(json, ':');
}

static void add_number(GString *json, const char *key, double number)
{
  add_key(json, key);
  carom_append_json_number(json, number);
}

static void add_text(GString *json, const char *key, const char *text)
{
  add_key(json, key);
  if (text)
    carom_append_json_string(json, text);
  else
    g_string_append(json, "null");
}

static void add_point(GString *json, const char *key, CaromVec point)
{
  add_key(json, key);
  g_string_append_c(json, '[');
  carom_append_json_number(json, point.x);
  g_string_append_c(json, ',');
  carom_append_json_number(json, point.y);
  g_string_append_c(json, ']');
}

static void add_totals(GString *json, const CaromWorld *world)
{
  const CaromTypeInfo *info;
  const char *name;

  g_string_append(json, ",\"counts\":{");
  for (CaromType type = 1; (info = carom_scenario_type(carom_world_scenario(world), type)); type++)
    add_number(json, info->name, (double)carom_world_count(world, info->name));

  g_string_append(json, "},\"counters\":{");
  for (size_t i = 0; (name = carom_world_counter_name(world, i)); i++)
    add_number(json, name, carom_world_counter(world, name));

  g_string_append(json, "},\"events\":{");
  for (uint32_t kind = 1; (name = carom_event_kind_name(kind)); kind <<= 1)
    add_number(json, name, (double)carom_world_event_total(world, kind));
  g_string_append_c(json, '}');
}

static void add_ending(GString *json, const Playthrough *play)
{
  add_text(json, "outcome", carom_world_outcome(play->world));
  g_string_append_printf(json, ",\"expectations\":{\"passed\":%zu,\"failed\":%zu,\"skipped\":%zu}",
                         play->passed, play->failed, play->skipped);
  if (play->error)
    add_text(json, "error", play->error->message);
  if (play->interrupted)
    g_string_append(json, ",\"interrupted\":true");
}

static void append_object(GString *json, const CaromScenario *scenario, const CaromObject *object)
{
  g_string_append_c(json, '{');
  add_number(json, "id", (double)object->id);
  add_text(json, "type", carom_scenario_type(scenario, object->type)->name);
  add_point(json, "at", object->at);
  add_point(json, "velocity", object->velocity);
  add_number(json, "angle", object->angle);
  add_number(json, "health", object->health);
  if (object->name)
    add_text(json, "name", object->name);
  g_string_append_c(json, '}');
}

/* A batch at a time, so that a million objects need no more memory than a few. */
static void print_objects(const CaromWorld *world)
{
  g_autoptr(GString) json = g_string_new(NULL);
  CaromObject objects[OBJECTS_AT_ONCE];
  CaromId last = 0;
  size_t count;

  fputs(",\"objects\":[", stdout);
  while (!ferror(stdout) &&
         (count = carom_world_read_objects(world, last, objects, OBJECTS_AT_ONCE))) {
    g_string_truncate(json, 0);
    for (size_t i = 0; i < count; last = objects[i++].id) {
      if (last)
        g_string_append_c(json, ',');
      append_object(json, carom_world_scenario(world), &objects[i]);
    }
    fputs(json->str, stdout);
  }
  putchar(']');
}

void run_json_print(const Playthrough *play, RunSeconds seconds, gboolean with_objects)
{
  g_autoptr(GString) json = g_string_new(NULL);
  g_string_printf(json, "{\"tick\":%" G_GINT64_FORMAT ",\"hash\":\"%016" G_GINT64_MODIFIER "x\"",
                  carom_world_tick(play->world), carom_world_hash(play->world));
  add_totals(json, play->world);
  g_string_append(json, ",\"seconds\":{");
  add_number(json, "load", seconds.load);
  add_number(json, "run", seconds.run);
  g_string_append_c(json, '}');
  add_ending(json, play);

  fputs(json->str, stdout);
  if (with_objects)
    print_objects(play->world);
  puts("}");
}
