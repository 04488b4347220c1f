#include "scenario/map/entry.h"

MapEntry *map_open_entries(Value table)
{
  size_t count = value_pair_count(table);
  MapEntry *entries = g_new0(MapEntry, count + 1);

  for (size_t i = 0; i < count; i++)
    entries[i].value = value_at(table, i);
  return entries;
}

void map_close_entries(MapBuilder *builder, Value table, MapEntry *entries)
{
  for (size_t i = 0; i < value_pair_count(table); i++)
    map_read_entry(builder, &entries[i]);
  g_free(entries);
}

/* The entry as an item of `objects`: with no name, which is given when it is used, and without
 * `shape: type`. */
static Value plain_item(Reader *reader, const MapEntry *entry)
{
  Value item = entry->value;
  ARRAY(Node *) pairs = {0};

  for (size_t i = 0; i < item.node->count; i++) {
    const char *key = node_key(item.node, i)->text;

    if (!g_str_equal(key, "name") && !(entry->keeps_shape && g_str_equal(key, "shape")))
      array_append(&pairs, item.node->items + 2 * i, 2);
  }
  item.node =
      node_new_parent(&reader->yaml.pool, item.node->spot, NODE_MAP, pairs.items, pairs.count);
  array_clear(&pairs);
  return item;
}

static void read_item(MapBuilder *builder, MapEntry *entry)
{
  Value value = entry->value, name = value_get(value, "name"),
        scatter = value_get(value, "scatter");
  const Node *shape = node_get(value.node, "shape");

  entry->keeps_shape = shape && shape->kind == NODE_SCALAR && g_str_equal(shape->text, "type");
  entry->is_named = name.node && !value_is_none(name);
  if (entry->is_named)
    value_forbid(value, WORDS("grid", "scatter"),
                 "makes many objects, so it cannot go with 'name'");
  if (scatter.node)
    value_require(scatter, "area", "a scatter in a map");
  if (value_get(value, "map").node)
    value_forbid(value, WORDS("map"), "cannot be inside another map; list it under 'objects'");
  else
    read_placement(builder->reader, plain_item(builder->reader, entry), builder->tick,
                   &entry->placement);
}

bool map_read_entry(MapBuilder *builder, MapEntry *entry)
{
  if (entry->is_read || value_is_none(entry->value))
    return entry->placement.type != 0;
  entry->is_read = true;
  if (entry->value.node->kind == NODE_MAP)
    read_item(builder, entry);
  else
    bind_type(&builder->reader->binder, entry->value, &entry->placement.type);
  return entry->placement.type != 0;
}

PlacementDetails *map_vary_entry(MapBuilder *builder, const MapEntry *entry)
{
  PlacementDetails *more = model_alloc(builder->reader->model, sizeof *more);

  if (entry->placement.more)
    *more = *entry->placement.more;
  return more;
}

uint32_t map_add_entry(MapBuilder *builder, MapEntry *entry, PlacementDetails *varied)
{
  Reader *reader = builder->reader;
  Placement placement = entry->placement;

  if (!varied && entry->plain)
    return entry->plain;

  Value name = value_get(entry->value, "name");
  bool is_plain = !varied;

  if (entry->is_named && entry->uses == 0 &&
      define_name(reader, name, MEANS_OBJECT, placement.type)) {
    varied = varied ? varied : map_vary_entry(builder, entry);
    read_name(reader, name, &varied->name);
  }
  if (varied)
    placement.more = varied;

  uint32_t added = (uint32_t)array_push(&reader->model->map_entries, placement) + 1;

  if (is_plain)
    entry->plain = added;
  return added;
}

bool map_refuse_object(MapBuilder *builder, const MapEntry *entry)
{
  if (builder->reader->map_objects > MAX_MAP_OBJECTS)
    return value_error(builder->value, "the maps make more than the limit of %d objects",
                       MAX_MAP_OBJECTS);
  if (entry->is_named && entry->uses > 1)
    return value_error(value_get(entry->value, "name"),
                       "'name' is for one object, and the map has more than one '%s'",
                       entry->value.key);
  return value_error(builder->value, "this map reaches past the limit of 1e12 on positions");
}
