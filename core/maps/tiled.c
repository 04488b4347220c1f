#include "maps/tiled.h"

#include "geometry/trig.h"
#include "maps/cells.h"
#include "maps/tileset.h"

enum { RECENT_TILES = 1024 };
enum { TILE_LAYER, OBJECT_LAYER, IMAGE_LAYER, GROUP_LAYER };

typedef struct {
  Trees *trees;
  Level *level;
  Tilesets sets;
  size_t errors_before;
  bool infinite;
  ARRAY(TilesetUse) uses; /* in the order of their first ids */
  uint32_t plain_item;    /* of the tiles that their tilesets say nothing about */
  struct {
    uint32_t gid, item;
  } recent[RECENT_TILES];
} TiledReader;

static bool failed(const TiledReader *reader)
{
  return reader->trees->yaml->report->errors > reader->errors_before;
}

/* ---- Tiles ----------------------------------------------------------------------------------- */

/* The last tileset that starts at an id or before it, or NULL. */
static const TilesetUse *use_of(const TiledReader *reader, uint32_t gid)
{
  size_t low = 0, high = reader->uses.count;

  while (low < high) {
    size_t middle = (low + high) / 2;

    if (reader->uses.items[middle].first_gid <= (gid & GID_MASK))
      low = middle + 1;
    else
      high = middle;
  }
  return low > 0 ? &reader->uses.items[low - 1] : NULL;
}

static bool find_tile(const TilesetUse *use, uint32_t gid, Tile **tile)
{
  return use && use->tileset && (gid & GID_MASK) >= use->first_gid &&
         tileset_find(use->tileset, (gid & GID_MASK) - use->first_gid, tile);
}

static void refuse_tile(Value blame, const TilesetUse *use, uint32_t gid, const char *where)
{
  gid &= GID_MASK;
  if (use && use->tileset && gid >= use->first_gid)
    value_error(
        blame,
        "unknown tile id %u %s: the tileset '%s' has no tile %u; erase or replace it in the editor",
        gid, where, use->tileset->name, gid - use->first_gid);
  else
    value_error(blame, "unknown tile id %u %s: no tileset holds it", gid, where);
}

/* A tile stands on its cell's bottom left corner, whatever its size. */
static uint32_t add_tile_item(TiledReader *reader, const Tileset *tileset, const Tile *tile,
                              unsigned flips)
{
  Vec cell = reader->level->cell, size = tileset->fills_cells ? cell : tile->size;
  LevelItem item = reader->level->items.items[reader->plain_item];

  item.spot = tile->spot;
  item.class_name = tile->class_name;
  item.properties[FROM_TILE] = tile->properties;
  if (tile->figure_count > 0) {
    Affine place = tileset_place(tileset, tile->size, size, flips);

    place.origin = vec_add(place.origin, (Vec){-cell.x / 2, cell.y / 2 - size.y});
    item.drawing = (Drawing){tile->figures, tile->figure_count, place};
  }
  return level_add_item(reader->level, &item);
}

/* 0 for an id that is no tile's. */
static uint32_t item_of(TiledReader *reader, uint32_t gid)
{
  const TilesetUse *use = use_of(reader, gid);
  Tile *tile = NULL;

  if (!find_tile(use, gid, &tile))
    return 0;
  if (!tile)
    return reader->plain_item;

  unsigned flips = tile->figure_count > 0 ? gid >> FLIP_SHIFT : 0;

  if (!tile->items[flips])
    tile->items[flips] = add_tile_item(reader, use->tileset, tile, flips);
  return tile->items[flips];
}

/* Turns ids into items, and returns the first cell whose id is unknown, or else the count. */
static size_t resolve_cells(TiledReader *reader, uint32_t *cells, size_t count)
{
  for (size_t i = 0; i < count; i++) {
    uint32_t gid = cells[i], bucket = (gid ^ gid >> 22) % RECENT_TILES;

    if ((gid & GID_MASK) == 0) {
      cells[i] = 0;
      continue;
    }
    if (reader->recent[bucket].gid != gid) {
      reader->recent[bucket].gid = gid;
      reader->recent[bucket].item = item_of(reader, gid);
    }
    if (!reader->recent[bucket].item)
      return i;
    cells[i] = reader->recent[bucket].item;
  }
  return count;
}

/* A finite layer, or one chunk of an infinite one. */
static void read_block(TiledReader *reader, Value value, CellFormat format, Vec offset)
{
  Vec cell = reader->level->cell, first = field_point(value, "x", "y", RANGE_POSITION);

  if (!cells_measure(reader->trees, value, "width", "height", &format))
    return;

  Value data = value_require(value, "data", "a tile layer");
  LevelBlock block = {.corner = {offset.x + first.x * cell.x, offset.y + first.y * cell.y},
                      .cell = cell,
                      .columns = format.columns,
                      .count = (size_t)format.columns * format.rows,
                      .items = cells_decode(data, &format)};

  if (!block.items)
    return;
  level_add_block(reader->level, block);

  size_t unknown = resolve_cells(reader, block.items, block.count);

  if (unknown < block.count) {
    size_t row = unknown / block.columns;
    g_autofree char *where =
        g_strdup_printf("in the layer '%s', at x %.0f, y %.0f", format.layer,
                        first.x + (double)(unknown % block.columns), first.y + (double)row);

    refuse_tile(data, use_of(reader, block.items[unknown]), block.items[unknown], where);
  }
}

static bool is_blank(const Node *data)
{
  return !data || (data->kind == NODE_SCALAR && !data->text[strspn(data->text, " \t\r\n")]);
}

static void read_cells(TiledReader *reader, Value layer, const char *name, Vec offset)
{
  CellFormat format = {name, field_text(layer, "encoding"), field_text(layer, "compression")};
  Value chunks = value_get(layer, "chunks");

  for (size_t i = 0; i < list_count(chunks) && !failed(reader); i++)
    read_block(reader, value_item(chunks, i), format, offset);
  if (!chunks.node && !(reader->infinite && is_blank(node_get(layer.node, "data"))))
    read_block(reader, layer, format, offset);
}

/* ---- Objects --------------------------------------------------------------------------------- */

/* A tile object hangs from its anchor, turns about that, and is stretched to its size. */
static void place_tile(TiledReader *reader, TiledObject object, const Tileset *tileset,
                       const Tile *tile, unsigned flips, LevelItem *item)
{
  Vec natural = tile ? tile->size : tileset->tile_size, size = tiled_size(object);

  size = (Vec){size.x != 0 ? size.x : natural.x, size.y != 0 ? size.y : natural.y};

  Affine place = tileset_place(tileset, natural, size, flips);
  Vec centre = affine_point(&place, vec_scale(natural, 0.5));
  Vec from_anchor = {centre.x - tileset->anchor.x * size.x, centre.y - tileset->anchor.y * size.y};
  Vec diagonal = affine_way(&place, natural);

  item->at = vec_add(field_point(object.own, "x", "y", RANGE_POSITION),
                     vec_turn(from_anchor, trig_direction(item->angle)));
  place.origin = vec_sub(place.origin, centre);
  if (tile && tile->figure_count > 0)
    item->drawing = (Drawing){tile->figures, tile->figure_count, place};
  else
    item->drawing =
        level_draw_box(reader->trees, item->spot, (Vec){fabs(diagonal.x), fabs(diagonal.y)});
  if (tile && !item->class_name)
    item->class_name = tile->class_name;
  if (tile)
    item->properties[FROM_TILE] = tile->properties;
}

/* Returns whether the object is a tile. A template numbers its tiles in its own way. */
static bool read_tile_object(TiledReader *reader, TiledObject object, const Template *template,
                             LevelItem *item)
{
  Value id = value_get(tiled_holder(object, "gid"), "gid");
  int64_t number = 0;
  Tile *tile = NULL;

  if (!value_integer(id, (NumberRange){INT32_MIN, UINT32_MAX}, &number) || !(number & GID_MASK))
    return false;

  uint32_t gid = (uint32_t)number;
  bool inherited = template && !node_get(object.own.node, "gid");
  const TilesetUse *use = inherited ? &template->use : use_of(reader, gid);

  if (find_tile(use, gid, &tile))
    place_tile(reader, object, use->tileset, tile, gid >> FLIP_SHIFT, item);
  else
    refuse_tile(id, use, gid, "in this object");
  return true;
}

static void read_object(TiledReader *reader, Value value, Vec offset)
{
  const Template *template = tilesets_template(&reader->sets, value);
  TiledObject object = {value, template ? template->object : (Value){value.report}};
  Figure figure = tiled_figure(reader->trees, object);
  LevelItem item = {value.node->spot, field_text(value, "name"), tiled_class(value),
                    .at = figure.at, .angle = figure.angle};

  item.properties[FROM_ITSELF] = tiled_properties(reader->trees, value_get(value, "properties"));
  if (template) {
    item.name = item.name ? item.name : field_text(template->object, "name");
    item.class_name = item.class_name ? item.class_name : tiled_class(template->object);
    item.properties[FROM_TEMPLATE] = template->properties;
  }
  if (!read_tile_object(reader, object, template, &item) && figure.kind != FIGURE_POINT) {
    figure.at = (Vec){0, 0};
    figure.angle = 0;
    item.drawing = (Drawing){trees_copy(reader->trees, &figure, sizeof figure), 1, AFFINE_IDENTITY};
    item.is_path = figure.count > 0;
  }
  item.at = vec_add(item.at, offset);
  level_add_object(reader->level, &item);
}

/* ---- Layers and the map ---------------------------------------------------------------------- */

static void read_layers(TiledReader *reader, Value layers, uint32_t group, Vec group_offset)
{
  for (size_t i = 0; i < list_count(layers) && !failed(reader); i++) {
    Value layer = value_item(layers, i), objects = value_get(layer, "objects");
    Vec offset = vec_add(group_offset, field_point(layer, "offsetx", "offsety", RANGE_POSITION));
    int kind = 0;

    if (!value_choice(value_require(layer, "type", "a layer"),
                      WORDS("tilelayer", "objectgroup", "imagelayer", "group"), &kind))
      return;

    uint32_t number = level_add_layer(
        reader->level, (LevelLayer){field_text(layer, "name"), group, kind >= IMAGE_LAYER});

    if (kind == TILE_LAYER)
      read_cells(reader, layer, reader->level->layers.items[number].name, offset);
    for (size_t k = 0; k < list_count(objects) && !failed(reader); k++)
      read_object(reader, value_item(objects, k), offset);
    if (kind == GROUP_LAYER)
      read_layers(reader, value_get(layer, "layers"), number, offset);
  }
}

static int compare_uses(const void *first, const void *second, void *unused G_GNUC_UNUSED)
{
  uint32_t a = ((const TilesetUse *)first)->first_gid, b = ((const TilesetUse *)second)->first_gid;

  return (a > b) - (a < b);
}

static void read_tilesets(TiledReader *reader, Value tilesets)
{
  for (size_t i = 0; i < list_count(tilesets) && !report_is_full(tilesets.report); i++) {
    TilesetUse use = {0};

    if (tilesets_use(&reader->sets, value_item(tilesets, i), &use))
      array_push(&reader->uses, use);
  }
  if (reader->uses.count > 1)
    g_qsort_with_data(reader->uses.items, (int)reader->uses.count, sizeof(TilesetUse), compare_uses,
                      NULL);
}

void tiled_read(MapFiles *files, Value map, Level *level)
{
  const NumberRange positive = {0, MAX_MAGNITUDE, .above = true};
  TiledReader reader = {&files->trees, level, .errors_before = map.report->errors};
  const char *orientation = field_text(map, "orientation");

  if (orientation && g_ascii_strcasecmp(orientation, "orthogonal") != 0) {
    value_error(value_get(map, "orientation"),
                "this map is %s, and only orthogonal maps can be read", orientation);
    return;
  }
  if (!value_number(value_require(map, "tilewidth", "a map"), positive, &level->cell.x) ||
      !value_number(value_require(map, "tileheight", "a map"), positive, &level->cell.y))
    return;
  reader.infinite = field_is(map, "infinite", "1") || field_is(map, "infinite", "true");
  if (!reader.infinite) {
    Vec cells = field_point(map, "width", "height", RANGE_SIZE);

    level->size = (Vec){cells.x * level->cell.x, cells.y * level->cell.y};
  }
  reader.plain_item = level_add_item(
      level, &(LevelItem){map.node->spot,
                          .drawing = level_draw_box(reader.trees, map.node->spot, level->cell)});
  tilesets_init(&reader.sets, files, level);
  read_tilesets(&reader, value_get(map, "tilesets"));
  read_layers(&reader, value_get(map, "layers"), 0, (Vec){0, 0});
  tilesets_clear(&reader.sets);
  array_clear(&reader.uses);
}
