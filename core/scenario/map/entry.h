/* What `rows` and `file` share as they turn a `map` into objects. */
#pragma once

#include "maps/level.h"
#include "scenario/reader.h"

/* Of all a scenario's maps together. */
enum { MAX_MAP_OBJECTS = 20000000 };

/* A value of `legend`, `layers` or `classes`. It is read when it is first used, so that an owner
 * is looked for among the objects that come before that. */
typedef struct {
  Value value;
  bool is_read;
  bool is_named;
  bool keeps_shape;    /* it has `shape: type` */
  Placement placement; /* with no name; its type is 0 if it makes nothing */
  uint32_t plain;      /* one more than its place in Model.map_entries as it stands, or 0 */
  size_t uses;
} MapEntry;

/* One `map` as it is read. */
typedef struct {
  Reader *reader;
  Value value;
  int64_t tick;
  Vec corner;
  size_t errors_before;
  ARRAY(MapObject) objects;
} MapBuilder;

/* An entry for each of a map's pairs. Give them back with map_close_entries(). */
MapEntry *map_open_entries(Value table);

/* Reads those that were never used, for their errors, and frees them all. */
void map_close_entries(MapBuilder *builder, Value table, MapEntry *entries);

/* Reads an entry if need be, and returns whether it makes anything. */
bool map_read_entry(MapBuilder *builder, MapEntry *entry);

/* A copy of an entry's details to change, which lasts as long as the model. */
PlacementDetails *map_vary_entry(MapBuilder *builder, const MapEntry *entry);

/* Adds an entry to the model, with these details or else its own, and with its name. Returns one
 * more than its place in Model.map_entries. */
uint32_t map_add_entry(MapBuilder *builder, MapEntry *entry, PlacementDetails *varied);

/* Reports why map_add_object() cannot add one. */
bool map_refuse_object(MapBuilder *builder, const MapEntry *entry);

/* Adds an object, from what map_add_entry() returned for `entry`. */
static inline bool map_add_object(MapBuilder *builder, MapEntry *entry, uint32_t added, Vec at)
{
  at = vec_add(builder->corner, at);
  if (++builder->reader->map_objects > MAX_MAP_OBJECTS || (++entry->uses > 1 && entry->is_named) ||
      !(greater(fabs(at.x), fabs(at.y)) <= MAX_MAGNITUDE))
    return map_refuse_object(builder, entry);
  array_push(&builder->objects, (MapObject){at, added - 1});
  return true;
}

static inline bool map_failed(const MapBuilder *builder)
{
  return builder->reader->report.errors > builder->errors_before;
}
