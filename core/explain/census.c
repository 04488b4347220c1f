#include "explain/census.h"

#include <string.h>

void census_clear(Census *census)
{
  g_free(census->records);
  *census = (Census){0};
}

static Record *find(const Census *census, CaromId id)
{
  return id < census->count && census->records[id].type ? &census->records[id] : NULL;
}

const Record *census_record(const Census *census, CaromId id)
{
  return find(census, id);
}

static bool is_dead(const Census *census, CaromId id)
{
  const Record *record = find(census, id);

  return record && record->cause;
}

static void make_room(Census *census, CaromId id)
{
  if (id >= census->room) {
    census->room = 2 * (id + 1);
    census->records = g_renew(Record, census->records, census->room);
  }
  if (id >= census->count) {
    memset(census->records + census->count, 0, (id + 1 - census->count) * sizeof(Record));
    census->count = id + 1;
  }
}

static void hear_spawn(Census *census, const CaromWorld *world, const CaromEvent *event)
{
  CaromObject object;

  carom_world_object(world, event->id, &object);
  make_room(census, event->id);
  census->records[event->id] = (Record){
      .type = event->type,
      .name = object.name,
      .born = event->tick,
      .parent = event->source,
      .birth_rule = event->rule,
      .born_of_death = is_dead(census, event->source),
  };
}

static void hear_death(Census *census, Record *record, const CaromEvent *event)
{
  record->killer_was_dead = is_dead(census, event->source);
  record->died = event->tick;
  record->death_time = event->time;
  record->cause = event->cause;
  record->hit_kind = event->hit_kind;
  record->killer = event->source;
  record->credit = event->credit;
  record->death_rule = event->rule;
}

void census_hear(Census *census, const CaromWorld *world, const CaromEvent *event)
{
  bool is_hit = event->kind & (CAROM_EVENT_HIT | CAROM_EVENT_BLOCKED);
  Record *record = find(census, is_hit ? event->source : event->id);

  if (event->kind == CAROM_EVENT_SPAWN)
    hear_spawn(census, world, event);
  else if (record && event->kind == CAROM_EVENT_DEATH)
    hear_death(census, record, event);
  else if (record && event->kind == CAROM_EVENT_BECOME)
    record->type = event->type;
  else if (record && is_hit && !record->cause)
    record->last_target = event->target;
}

CaromId census_next_named(const Census *census, const char *name, CaromId after)
{
  for (CaromId id = after + 1; id < census->count; id++)
    if (g_strcmp0(census->records[id].name, name) == 0)
      return id;
  return 0;
}
