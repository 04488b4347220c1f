#include "maps/tileset.h"

static void free_tileset(void *data)
{
  Tileset *tileset = data;

  g_hash_table_unref(tileset->tiles);
  g_free(tileset);
}

void tilesets_init(Tilesets *sets, MapFiles *files, Level *level)
{
  *sets = (Tilesets){files, level, g_hash_table_new_full(NULL, NULL, NULL, free_tileset),
                     g_hash_table_new(NULL, NULL)};
}

void tilesets_clear(Tilesets *sets)
{
  g_hash_table_unref(sets->tilesets);
  g_hash_table_unref(sets->templates);
}

/* ---- Tiles ----------------------------------------------------------------------------------- */

/* The object in an object's template. A tile's shapes need no more of it than that. */
static Value template_object(Tilesets *sets, Value object, Value *root)
{
  *root = map_files_follow(sets->files, value_get(object, "template"), "template");
  return root->node ? value_require(*root, "object", "a template") : *root;
}

/* A point on a tile marks a place, such as a muzzle, and is no shape. */
static void read_figures(Tilesets *sets, Value objects, Tile *tile)
{
  ARRAY(Figure) figures = {0};

  for (size_t i = 0, count = list_count(objects); i < count; i++) {
    Value object = value_item(objects, i), root;
    Figure figure = tiled_figure(&sets->files->trees,
                                 (TiledObject){object, template_object(sets, object, &root)});

    if (figure.kind != FIGURE_POINT)
      array_push(&figures, figure);
  }
  if (figures.count > MAX_PARTS)
    value_error(objects, "this tile has %zu shapes, past the limit of %d", figures.count,
                MAX_PARTS);
  tile->figures = trees_copy(&sets->files->trees, figures.items, figures.count * sizeof(Figure));
  tile->figure_count = (uint32_t)figures.count;
  array_clear(&figures);
}

static void read_tile(Tilesets *sets, Value value, Value id, Value properties, Tileset *tileset)
{
  Tile tile = {value.node->spot, level_add_class(sets->level, tiled_class(value)),
               tiled_properties(&sets->files->trees, properties)};
  Vec part = field_point(value, "width", "height", RANGE_SIZE);
  Vec image = field_point(value, "imagewidth", "imageheight", RANGE_SIZE);
  int64_t number = 0;

  tile.size = !vec_is_zero(part) ? part : !vec_is_zero(image) ? image : tileset->tile_size;

  /* A collection of images has only the tiles that it lists. */
  if (field_text(value, "image") || field_text(value, "imagesource"))
    tileset->count = 0;
  read_figures(sets, value_get(value_get(value, "objectgroup"), "objects"), &tile);
  if (value_integer(id, (NumberRange){0, GID_MASK}, &number))
    g_hash_table_insert(tileset->tiles, GUINT_TO_POINTER((guint)number),
                        trees_copy(&sets->files->trees, &tile, sizeof tile));
}

/* Before Tiled 1.2, JSON had the tiles by id, and their properties apart from them. */
static void read_keyed_tiles(Tilesets *sets, Value tiles, Value properties, Tileset *tileset)
{
  for (size_t i = 0; tiles.node && i < value_pair_count(tiles); i++)
    read_tile(sets, value_at(tiles, i), value_key_at(tiles, i), (Value){tiles.report}, tileset);
  for (size_t i = 0; i < value_pair_count(properties); i++) {
    Value id = value_key_at(properties, i);
    Tile blank = {id.node->spot, .size = tileset->tile_size}, *tile = NULL;
    int64_t number = 0;

    if (!value_integer(id, (NumberRange){0, GID_MASK}, &number))
      continue;
    tileset_find(tileset, (uint32_t)number, &tile);
    tile = tile ? tile : trees_copy(&sets->files->trees, &blank, sizeof blank);
    tile->properties = tiled_properties(&sets->files->trees, value_at(properties, i));
    g_hash_table_insert(tileset->tiles, GUINT_TO_POINTER((guint)number), tile);
  }
}

/* ---- Tilesets -------------------------------------------------------------------------------- */

/* Tiled goes by the image, so `tilecount` may be stale or absent. With neither, any id will do. */
static uint32_t count_tiles(Value value, Vec tile)
{
  Vec image = field_point(value, "imagewidth", "imageheight", RANGE_SIZE);
  double spacing = field_number(value, "spacing", RANGE_SIZE, 0);
  double spare = spacing - field_number(value, "margin", RANGE_SIZE, 0);
  double stated = field_number(value, "tilecount", RANGE_SIZE, 0), cut = 0;

  if (tile.x >= 1 && tile.y >= 1 && !vec_is_zero(image))
    cut = floor((image.x + spare) / (tile.x + spacing)) *
          floor((image.y + spare) / (tile.y + spacing));
  return stated > 0 || cut > 0 ? (uint32_t)lesser(greater(stated, cut), GID_MASK) : GID_MASK;
}

static Vec read_anchor(Value value)
{
  int choice = 0;

  if (!value_choice(value,
                    WORDS("topleft", "top", "topright", "left", "center", "right", "bottomleft",
                          "bottom", "bottomright", "unspecified"),
                    &choice) ||
      choice == 9)
    return (Vec){0, 1};

  int row = choice / 3;

  return (Vec){0.5 * (choice % 3), 0.5 * row};
}

static Tileset *read_tileset(Tilesets *sets, Value value)
{
  Tileset *tileset = g_new0(Tileset, 1);
  Value tiles = value_get(value, "tiles");
  const char *name = field_text(value, "name");

  tileset->name = name ? name : "";
  tileset->tiles = g_hash_table_new(NULL, NULL);
  tileset->tile_size = field_point(value, "tilewidth", "tileheight", RANGE_SIZE);
  tileset->offset = field_point(value_get(value, "tileoffset"), "x", "y", RANGE_POSITION);
  tileset->anchor = read_anchor(value_get(value, "objectalignment"));
  tileset->fills_cells = field_is(value, "tilerendersize", "grid");
  tileset->keeps_aspect = field_is(value, "fillmode", "preserve-aspect-fit");
  tileset->count = count_tiles(value, tileset->tile_size);
  if (!tiles.node || tiles.node->kind == NODE_MAP) {
    read_keyed_tiles(sets, tiles, value_get(value, "tileproperties"), tileset);
    return tileset;
  }
  for (size_t i = 0, count = list_count(tiles); i < count; i++) {
    Value tile = value_item(tiles, i);

    read_tile(sets, tile, value_require(tile, "id", "a tile"), value_get(tile, "properties"),
              tileset);
  }
  return tileset;
}

bool tilesets_use(Tilesets *sets, Value entry, TilesetUse *use)
{
  Value source = value_get(entry, "source");
  Value value = source.node ? map_files_follow(sets->files, source, "tileset") : entry;
  int64_t first = 0;

  if (!value.node || !value_integer(value_require(entry, "firstgid", "a tileset"),
                                    (NumberRange){1, GID_MASK}, &first))
    return false;
  if (source.node && !field_is(value, "type", "tileset") &&
      (field_text(value, "type") || !field_text(value, "tilewidth")))
    return value_error(source, "'%s' is not a tileset", source.node->text);
  *use = (TilesetUse){(uint32_t)first, g_hash_table_lookup(sets->tilesets, value.node)};
  if (!use->tileset) {
    use->tileset = read_tileset(sets, value);
    g_hash_table_insert(sets->tilesets, value.node, (void *)use->tileset);
  }
  return true;
}

const Template *tilesets_template(Tilesets *sets, Value object)
{
  Value root;
  Template read = {template_object(sets, object, &root)};
  Template *known = g_hash_table_lookup(sets->templates, root.node);
  Value tileset = value_get(root, "tileset");

  if (known || !read.object.node)
    return known;
  if (tileset.node && !tilesets_use(sets, tileset, &read.use))
    return NULL;
  read.properties = tiled_properties(&sets->files->trees, value_get(read.object, "properties"));
  known = trees_copy(&sets->files->trees, &read, sizeof read);
  g_hash_table_insert(sets->templates, root.node, known);
  return known;
}

/* ---- Placing --------------------------------------------------------------------------------- */

bool tileset_find(const Tileset *tileset, uint32_t id, Tile **tile)
{
  *tile = g_hash_table_lookup(tileset->tiles, GUINT_TO_POINTER(id));
  return *tile || id < tileset->count;
}

Affine tileset_place(const Tileset *tileset, Vec natural, Vec size, unsigned flips)
{
  Vec scale = {natural.x > 0 ? size.x / natural.x : 1, natural.y > 0 ? size.y / natural.y : 1};

  if (tileset->keeps_aspect)
    scale.x = scale.y = lesser(scale.x, scale.y);

  Vec centre = {size.x / 2 + tileset->offset.x * scale.x, size.y / 2 + tileset->offset.y * scale.y};
  Vec sign = {flips & FLIP_HORIZONTAL ? -1 : 1, flips & FLIP_VERTICAL ? -1 : 1};
  Affine transform = {{scale.x * sign.x, 0}, {0, scale.y * sign.y}};

  /* The axes swap before the other flips, and the bottom left corner stays where it was. */
  if (flips & FLIP_DIAGONAL) {
    transform = (Affine){{0, scale.x * sign.y}, {scale.y * sign.x, 0}};
    centre = vec_along(centre, (Vec){1, 1}, (size.y - size.x) / 2);
  }
  transform.origin = vec_sub(centre, affine_way(&transform, vec_scale(natural, 0.5)));
  return transform;
}
