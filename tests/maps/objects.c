/* Prints a scenario's files, whom it follows, and its objects after some ticks, as JSON. The parts
 * of each shape are given where they lie in the world. Usage: objects FILE [TICKS] */
#include "geometry/pose.h"

#include <carom/carom.h>
#include <stdio.h>

static void append_point(GString *json, Vec point)
{
  g_string_append_c(json, '[');
  carom_append_json_number(json, point.x);
  g_string_append_c(json, ',');
  carom_append_json_number(json, point.y);
  g_string_append_c(json, ']');
}

static void append_text(GString *json, const char *before, const char *text)
{
  g_string_append(json, before);
  if (text)
    carom_append_json_string(json, text);
  else
    g_string_append(json, "null");
}

static void append_number(GString *json, const char *before, double number)
{
  g_string_append(json, before);
  carom_append_json_number(json, number);
}

static void append_parts(GString *json, const CaromObject *object)
{
  Pose pose = pose_make(object->shape, object->angle, object->scale);
  const CaromPart *part = NULL;

  for (uint32_t i = 0; (part = carom_shape_part(object->shape, i)); i++) {
    append_number(json, i > 0 ? ",{\"radius\":" : "{\"radius\":", part->radius * object->scale);
    for (uint32_t k = 0; k < part->count; k++) {
      g_string_append(json, k > 0 ? "," : ",\"points\":[");
      append_point(json, vec_add(object->at, vec_turn(part->points[k], pose.turn)));
    }
    g_string_append(json, "]}");
  }
}

static void append_object(GString *json, const CaromScenario *scenario, const CaromWorld *world,
                          const CaromObject *object)
{
  const char *prop = NULL;

  append_text(json, "{\"type\":", carom_scenario_type(scenario, object->type)->name);
  append_text(json, ",\"name\":", object->name);
  append_text(json, ",\"team\":", object->team);
  append_number(json, ",\"owner\":", (double)object->owner);
  append_number(json, ",\"angle\":", object->angle);
  g_string_append(json, ",\"at\":");
  append_point(json, object->at);
  g_string_append(json, ",\"props\":{");
  for (size_t i = 0; (prop = carom_world_prop_name(world, object->id, i)); i++) {
    append_text(json, i > 0 ? "," : "", prop);
    append_number(json, ":", carom_world_prop(world, object->id, prop, 0));
  }
  g_string_append(json, "},\"parts\":[");
  append_parts(json, object);
  g_string_append(json, "]}");
}

int main(int argc, char **argv)
{
  g_autoptr(CaromRegistry) registry = carom_registry_new();
  g_autoptr(GError) error = NULL;
  g_autoptr(CaromScenario) scenario = carom_scenario_load(argv[1], registry, NULL, &error);
  g_autoptr(CaromWorld) world = scenario ? carom_world_new(scenario) : NULL;
  g_autoptr(GString) json = g_string_new(NULL);
  bool sound = world && carom_world_start(world, &error);
  CaromObject object = {0};

  for (gint64 ticks = argc > 2 ? g_ascii_strtoll(argv[2], NULL, 10) : 0; sound && ticks > 0;
       ticks--)
    sound = carom_world_step(world, &error);
  if (!sound) {
    g_printerr("%s\n", error->message);
    return 2;
  }

  const CaromScenarioInfo *info = carom_scenario_info(scenario);

  append_text(json, "{\"follow\":", info->follow);
  for (size_t i = 0; info->files[i]; i++)
    append_text(json, i > 0 ? "," : ",\"files\":[", info->files[i]);
  g_string_append(json, "],\"objects\":[");
  for (size_t i = 0; carom_world_read_objects(world, object.id, &object, 1) == 1; i++) {
    g_string_append(json, i > 0 ? ",\n" : "\n");
    append_object(json, scenario, world, &object);
  }
  return printf("%s]}\n", json->str) < 0;
}
