#include "explain/object-log.h"

#include <string.h>

void object_log_clear(ObjectLog *objects)
{
  g_free(objects->records);
  *objects = (ObjectLog){0};
}

static ObjectRecord *find(const ObjectLog *objects, CaromId id)
{
  return id < objects->count && objects->records[id].type ? &objects->records[id] : NULL;
}

const ObjectRecord *object_log_record(const ObjectLog *objects, CaromId id)
{
  return find(objects, id);
}

static bool is_dead(const ObjectLog *objects, CaromId id)
{
  const ObjectRecord *record = find(objects, id);

  return record && record->cause;
}

static void make_room(ObjectLog *objects, CaromId id)
{
  if (id >= objects->room) {
    objects->room = 2 * (id + 1);
    objects->records = g_renew(ObjectRecord, objects->records, objects->room);
  }
  if (id >= objects->count) {
    memset(objects->records + objects->count, 0, (id + 1 - objects->count) * sizeof(ObjectRecord));
    objects->count = id + 1;
  }
}

void object_log_adopt(ObjectLog *objects, CaromWorld *world)
{
  g_autoptr(GArray) all = carom_world_all(world, NULL);
  CaromObject object;

  for (guint i = 0; i < all->len; i++) {
    carom_world_object(world, g_array_index(all, CaromFind, i).id, &object);
    make_room(objects, object.id);
    objects->records[object.id] = (ObjectRecord){
        .type = carom_scenario_type(carom_world_scenario(world), object.type)->name,
        .name = object.name,
    };
  }
}

static void hear_spawn(ObjectLog *objects, const CaromWorld *world, const CaromEvent *event)
{
  CaromObject object;

  carom_world_object(world, event->id, &object);
  make_room(objects, event->id);
  objects->records[event->id] = (ObjectRecord){
      .type = event->type,
      .name = object.name,
      .born = event->tick,
      .parent = event->source,
      .birth_rule = event->rule,
      .born_of_death = is_dead(objects, event->source),
  };
}

static void hear_death(ObjectLog *objects, ObjectRecord *record, const CaromEvent *event)
{
  record->killer_was_dead = is_dead(objects, event->source);
  record->died = event->tick;
  record->death_time = event->time;
  record->cause = event->cause;
  record->hit_kind = event->hit_kind;
  record->killer = event->source;
  record->credit = event->credit;
  record->agent = event->agent;
  record->killer_type = event->pair ? event->pair->first.type : NULL;
  record->death_rule = event->rule;
}

void object_log_hear(ObjectLog *objects, const CaromWorld *world, const CaromEvent *event)
{
  bool is_hit = event->kind & (CAROM_EVENT_HIT | CAROM_EVENT_BLOCKED);
  ObjectRecord *record = find(objects, is_hit ? event->source : event->id);

  if (event->kind == CAROM_EVENT_SPAWN)
    hear_spawn(objects, world, event);
  else if (record && event->kind == CAROM_EVENT_DEATH)
    hear_death(objects, record, event);
  else if (record && event->kind == CAROM_EVENT_BECOME)
    record->type = event->type;
  else if (record && is_hit && !record->cause)
    record->last_target = event->target;
}

CaromId object_log_next_named(const ObjectLog *objects, const char *name, CaromId after)
{
  for (CaromId id = after + 1; id < objects->count; id++)
    if (g_strcmp0(objects->records[id].name, name) == 0)
      return id;
  return 0;
}
