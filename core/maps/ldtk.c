#include "maps/ldtk.h"

#include "maps/cells.h"

typedef struct {
  Trees *trees;
  Level *level;
  GHashTable *layer_defs; /* from an identifier to its node */
} LdtkReader;

/* What a layer's cells have in common. */
typedef struct {
  Value value;
  const char *name;
  Vec offset, cell;
  LevelItem item;
} Layer;

/* ---- Cells ----------------------------------------------------------------------------------- */

static uint32_t add_value_item(LdtkReader *reader, const Layer *layer, uint32_t number,
                               const char *identifier)
{
  LevelItem item = layer->item;
  char text[16];

  item.class_name = identifier;
  item.number =
      trees_copy(reader->trees, text, (size_t)g_snprintf(text, sizeof text, "%u", number) + 1);
  return level_add_item(reader->level, &item);
}

/* From each value that the layer's definition has to its item. */
static GHashTable *define_values(LdtkReader *reader, const Layer *layer)
{
  Value definition = {layer->value.report, "a layer",
                      g_hash_table_lookup(reader->layer_defs, layer->name)};
  Value values = value_get(definition, "intGridValues");
  GHashTable *items = g_hash_table_new(NULL, NULL);

  for (size_t i = 0;
       i < list_count(values) && trees_count_nodes(reader->trees, values.node->spot, 1, 0); i++) {
    Value value = value_item(values, i);
    uint32_t number =
        (uint32_t)field_number(value, "value", (NumberRange){0, UINT32_MAX}, (double)i + 1);
    uint32_t item = add_value_item(reader, layer, number, field_text(value, "identifier"));

    g_hash_table_insert(items, GUINT_TO_POINTER(number), GUINT_TO_POINTER(item));
  }
  return items;
}

static void read_int_grid(LdtkReader *reader, const Layer *layer)
{
  Value data = value_get(layer->value, "intGridCsv");
  CellFormat format = {layer->name};

  if (!data.node)
    value_error(layer->value,
                "the layer '%s' has no 'intGridCsv'; save the project with LDtk 0.8 or later",
                layer->name);
  if (!data.node || !cells_measure(reader->trees, layer->value, "__cWid", "__cHei", &format))
    return;

  LevelBlock block = {layer->offset, layer->cell, format.columns,
                      (size_t)format.columns * format.rows, cells_decode(data, &format)};

  if (!block.items)
    return;
  level_add_block(reader->level, block);

  g_autoptr(GHashTable) items = define_values(reader, layer);

  for (size_t i = 0; i < block.count; i++) {
    void *number = GUINT_TO_POINTER(block.items[i]);
    uint32_t item = number ? GPOINTER_TO_UINT(g_hash_table_lookup(items, number)) : 0;

    /* A level's own file, read without its project, has no definitions. */
    if (number && !item) {
      if (!trees_count_nodes(reader->trees, data.node->spot, 1, 0))
        return;
      item = add_value_item(reader, layer, block.items[i], NULL);
      g_hash_table_insert(items, number, GUINT_TO_POINTER(item));
    }
    block.items[i] = item;
  }
}

/* Tiles in a form that the JSON reader did not pack. */
static const Node *pack_tiles(Trees *trees, Value tiles)
{
  Numbers corners = {0};

  for (size_t i = 0; i < list_count(tiles) && !report_is_full(tiles.report); i++) {
    Vec corner = {0, 0};

    value_point(value_require(value_item(tiles, i), "px", "a tile"), "[x, y]",
                (NumberRange){INT32_MIN, INT32_MAX}, &corner);
    array_push(&corners, (uint32_t)(int32_t)corner.x);
    array_push(&corners, (uint32_t)(int32_t)corner.y);
  }
  return trees_pack(trees, tiles.node->spot, &corners);
}

static void read_tiles(LdtkReader *reader, const Layer *layer, Value tiles)
{
  if (!tiles.node)
    return;

  const Node *packed =
      tiles.node->kind == NODE_PACKED ? tiles.node : pack_tiles(reader->trees, tiles);
  size_t count = packed->count / 2;

  if (count > 0 && trees_count_cells(reader->trees, packed->spot, (double)count))
    level_add_block(reader->level,
                    (LevelBlock){.corner = layer->offset,
                                 .cell = layer->cell,
                                 .count = count,
                                 .corners = (const void *)packed->bytes,
                                 .loose_item = level_add_item(reader->level, &layer->item)});
}

/* ---- Entities -------------------------------------------------------------------------------- */

static void read_fields(Trees *trees, Value fields, LevelItem *item)
{
  Property properties[MAX_PROPERTIES];
  uint32_t count = 0;

  for (size_t i = 0; i < list_count(fields); i++) {
    Value field = value_item(fields, i);
    const char *name = field_text(field, "__identifier");
    const Node *value = node_get(field.node, "__value");

    if (!name || !value)
      continue;
    if (field_is(field, "__type", "String") && g_ascii_strcasecmp(name, "name") == 0)
      item->name = field_text(field, "__value");
    if (isnan(node_number(value)))
      continue;
    if (count == MAX_PROPERTIES) {
      value_error(field, "these fields are past the limit of %d", MAX_PROPERTIES);
      return;
    }
    properties[count++] = (Property){name, node_number(value)};
  }
  item->properties[FROM_ITSELF] =
      (Properties){trees_copy(trees, properties, count * sizeof *properties), count};
}

/* `px` is where its pivot is. */
static void read_entity(LdtkReader *reader, const Layer *layer, Value entity)
{
  LevelItem item = {entity.node->spot, .class_name = field_text(entity, "__identifier")};
  Vec size = field_point(entity, "width", "height", RANGE_SIZE), pivot = {0, 0}, at = {0, 0};

  value_point(value_require(entity, "px", "an entity"), "[x, y]", RANGE_POSITION, &at);
  value_point(value_get(entity, "__pivot"), "[x, y]", RANGE_POSITION, &pivot);
  item.at = vec_add(vec_add(layer->offset, at),
                    (Vec){(0.5 - pivot.x) * size.x, (0.5 - pivot.y) * size.y});
  if (!vec_is_zero(size))
    item.drawing = level_draw_box(reader->trees, item.spot, size);
  read_fields(reader->trees, value_get(entity, "fieldInstances"), &item);
  level_add_object(reader->level, &item);
}

/* ---- Layers and levels ----------------------------------------------------------------------- */

/* The tiles that rules paint on an IntGrid layer only show its cells, and are not read. */
static void read_layer(LdtkReader *reader, Value value)
{
  uint32_t number = level_add_layer(reader->level, (LevelLayer){field_text(value, "__identifier")});
  Layer layer = {value, reader->level->layers.items[number].name,
                 field_point(value, "__pxTotalOffsetX", "__pxTotalOffsetY", RANGE_POSITION)};
  Value entities = value_get(value, "entityInstances");
  int kind = 0;

  if (!value_choice(value_require(value, "__type", "a layer"),
                    WORDS("IntGrid", "Tiles", "AutoLayer", "Entities"), &kind) ||
      !value_number(value_require(value, "__gridSize", "a layer"),
                    (NumberRange){0, MAX_MAGNITUDE, .above = true}, &layer.cell.x))
    return;
  layer.cell.y = layer.cell.x;
  layer.item = (LevelItem){value.node->spot,
                           .drawing = level_draw_box(reader->trees, value.node->spot, layer.cell)};
  if (vec_is_zero(reader->level->cell))
    reader->level->cell = layer.cell;
  if (field_is(value, "__type", "IntGrid")) {
    read_int_grid(reader, &layer);
    return;
  }
  read_tiles(reader, &layer, value_get(value, "gridTiles"));
  read_tiles(reader, &layer, value_get(value, "autoLayerTiles"));
  for (size_t i = 0; i < list_count(entities) && !report_is_full(value.report); i++)
    read_entity(reader, &layer, value_item(entities, i));
}

/* A class that the project defines may be named even if this level does not use it. */
static void read_definitions(LdtkReader *reader, Value definitions)
{
  Value layers = value_get(definitions, "layers"), entities = value_get(definitions, "entities");

  for (size_t i = 0; i < list_count(layers); i++) {
    Value layer = value_item(layers, i);
    const char *name = field_text(layer, "identifier");

    if (name)
      g_hash_table_insert(reader->layer_defs, (char *)name, layer.node);
  }
  for (size_t i = 0; i < list_count(entities); i++)
    level_add_class(reader->level, field_text(value_item(entities, i), "identifier"));
}

/* Looks through a world's levels, and adds the names of those that it passes to `names`. */
static Value find_in_world(Value world, const char *wanted, GPtrArray *names)
{
  Value levels = value_get(world, "levels");
  const char *prefix = field_text(world, "identifier");

  for (size_t i = 0; i < list_count(levels); i++) {
    Value level = value_item(levels, i);
    const char *name = field_text(level, "identifier");
    char *whole =
        g_strdup_printf("%.200s%s%s", prefix ? prefix : "", prefix ? "/" : "", name ? name : "");

    g_ptr_array_add(names, whole);
    if (!wanted || g_str_equal(wanted, whole) || g_strcmp0(wanted, name) == 0 ||
        field_is(level, "iid", wanted))
      return level;
  }
  return (Value){world.report};
}

static Value find_level(Value project, Value name)
{
  if (value_get(project, "layerInstances").node && !name.node)
    return project;

  g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
  const char *wanted = name.node ? name.node->text : NULL;
  Value worlds = value_get(project, "worlds"), level = find_in_world(project, wanted, names);

  for (size_t i = 0; !level.node && i < list_count(worlds); i++)
    level = find_in_world(value_item(worlds, i), wanted, names);
  if (!level.node && name.node)
    level_refuse_name(name, "level", project.node->spot.source, names);
  else if (!level.node)
    value_error(project, "this project has no levels");
  return level;
}

void ldtk_read(MapFiles *files, Value project, Value name, Level *level)
{
  g_autoptr(GHashTable) layer_defs = g_hash_table_new(g_str_hash, g_str_equal);
  LdtkReader reader = {&files->trees, level, layer_defs};
  Value found = find_level(project, name), path = value_get(found, "externalRelPath");

  if (path.node && !value_get(found, "layerInstances").node)
    found = map_files_follow(files, path, "level");
  if (!found.node)
    return;

  Value layers = value_require(found, "layerInstances", "a level");
  size_t errors = project.report->errors;

  level->name = field_text(found, "identifier");
  level->size = field_point(found, "pxWid", "pxHei", RANGE_SIZE);
  read_definitions(&reader, value_get(project, "defs"));
  for (size_t i = 0; i < list_count(layers) && project.report->errors == errors; i++)
    read_layer(&reader, value_item(layers, i));
}
