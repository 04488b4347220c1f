#include "scenario/map/file.h"

#include "maps/open.h"
#include "scenario/map/item.h"

/* What has been decided about one of the level's items. */
typedef struct {
  MapEntry *by_class;
  const MapEntry *last; /* the entry that it was last made by, */
  uint32_t added;       /* and what came of that */
} Choice;

typedef struct {
  Value value;
  MapEntry *entries;
  GHashTable *by_name;
} Table;

/* ---- Which entry makes what ------------------------------------------------------------------ */

static Table open_table(Value value, const char *noun, const Level *level, const GPtrArray *names)
{
  Table table = {value, map_open_entries(value), g_hash_table_new(g_str_hash, g_str_equal)};
  g_autoptr(GHashTable) known = g_hash_table_new(g_str_hash, g_str_equal);

  value_is_map(value, "a map from names to entries, as in {Ground: wall}");
  for (guint i = 0; i < names->len; i++)
    g_hash_table_add(known, names->pdata[i]);
  for (size_t i = 0; i < value_pair_count(value); i++) {
    Value name = value_key_at(value, i);

    if (level && !g_hash_table_contains(known, name.node->text))
      level_refuse_name(name, noun, level->source, names);
    g_hash_table_insert(table.by_name, (char *)name.node->text, &table.entries[i]);
  }
  return table;
}

static void close_table(MapBuilder *builder, Table *table)
{
  map_close_entries(builder, table->value, table->entries);
  g_hash_table_unref(table->by_name);
}

static MapEntry *entry_named(const Table *table, const char *name)
{
  return name ? g_hash_table_lookup(table->by_name, name) : NULL;
}

static GPtrArray *layer_names(const Level *level)
{
  g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
  GPtrArray *names = g_ptr_array_new();

  for (size_t i = 1; level && i < level->layers.count; i++)
    if (g_hash_table_add(seen, (char *)level->layers.items[i].name))
      g_ptr_array_add(names, (char *)level->layers.items[i].name);
  return names;
}

/* A layer's own entry, or else that of the nearest group around it that has one. */
static MapEntry *entry_of_layer(const Table *layers, const Level *level, uint32_t layer)
{
  MapEntry *entry = NULL;

  for (; layer && !entry; layer = level->layers.items[layer].group)
    entry = entry_named(layers, level->layers.items[layer].name);
  return entry;
}

/* ---- Making ---------------------------------------------------------------------------------- */

static inline bool place(MapBuilder *builder, const LevelItem *item, Choice *choice,
                         MapEntry *by_layer, Vec at)
{
  MapEntry *entry = choice->by_class ? choice->by_class : by_layer;

  if (entry != choice->last) {
    choice->last = entry;
    choice->added =
        entry && map_read_entry(builder, entry) ? map_add_item(builder, entry, item) : 0;
    if (map_failed(builder))
      return false;
  }
  return !choice->added || map_add_object(builder, entry, choice->added, at);
}

static bool place_layer(MapBuilder *builder, const Level *level, const LevelLayer *layer,
                        MapEntry *entry, Choice *choices)
{
  for (uint32_t i = 0; i < layer->block_count; i++) {
    const LevelBlock *block = &level->blocks.items[layer->first_block + i];

    for (size_t cell = 0; cell < block->count; cell++) {
      uint32_t item = block_item(block, cell);

      if (item && !place(builder, &level->items.items[item], &choices[item], entry,
                         block_centre(block, cell)))
        return false;
    }
  }
  for (uint32_t i = 0; i < layer->object_count; i++) {
    uint32_t number = level->objects.items[layer->first_object + i];
    const LevelItem *item = &level->items.items[number];

    if (!place(builder, item, &choices[number], entry, item->at))
      return false;
  }
  return true;
}

static void place_level(MapBuilder *builder, const Level *level, const Table *layers,
                        const Table *classes)
{
  g_autofree Choice *choices = g_new0(Choice, level->items.count);

  for (size_t i = 1; i < level->items.count; i++) {
    const LevelItem *item = &level->items.items[i];
    MapEntry *by_name = entry_named(classes, item->class_name);

    choices[i].by_class = by_name ? by_name : entry_named(classes, item->number);
  }
  for (uint32_t i = 1; i < level->layers.count; i++) {
    MapEntry *entry = entry_of_layer(layers, level, i);

    if ((entry || value_pair_count(classes->value) > 0) &&
        !place_layer(builder, level, &level->layers.items[i], entry, choices))
      return;
  }
}

const Level *open_map_file(Reader *reader, Value map)
{
  Value name = value_get(map, "level");
  const char *text = NULL;

  if (value_is_none(name))
    name.node = NULL;
  if (name.node && !value_text(name, &text))
    return NULL;
  return level_open(&reader->maps, map_files_follow(&reader->maps, value_get(map, "file"), "map"),
                    name);
}

void read_map_file(MapBuilder *builder)
{
  Value map = builder->value;

  value_forbid(map, WORDS("cell", "legend"),
               "goes with 'rows'; a 'file' has 'layers' and 'classes'");

  const Level *level = open_map_file(builder->reader, map);
  g_autoptr(GPtrArray) names = layer_names(level);
  Table layers = open_table(value_get(map, "layers"), "layer", level, names);
  Table classes =
      open_table(value_get(map, "classes"), "class", level, level ? level->classes : names);

  if (level && !map_failed(builder))
    place_level(builder, level, &layers, &classes);
  if (level && !layers.value.node && !classes.value.node && !builder->reader->paths)
    report_warning(
        map.report, map.node->spot,
        "this map makes nothing, since it has no 'layers' or 'classes'; 'carom import' lists them");
  close_table(builder, &layers);
  close_table(builder, &classes);
}
