/* Tiled's tilesets and templates, and where a tile's collision shapes go when it is placed. */
#pragma once

#include "maps/files.h"
#include "maps/tiled-figure.h"

/* A tile's id has these flags in its top four bits. The last is for hexagonal maps. */
enum { FLIP_DIAGONAL = 1, FLIP_VERTICAL = 2, FLIP_HORIZONTAL = 4, FLIPS = 8, FLIP_SHIFT = 29 };
enum { GID_MASK = (1 << 28) - 1 };

/* A tile that its tileset says something about. */
typedef struct {
  Spot spot;
  const char *class_name;
  Properties properties;
  Vec size;
  const Figure *figures; /* from its top left corner */
  uint32_t figure_count;
  uint32_t items[FLIPS]; /* of the cells that hold it, once there are any */
} Tile;

typedef struct {
  const char *name;
  uint32_t count;    /* every id below this is a tile, as is each in `tiles` */
  GHashTable *tiles; /* by id */
  Vec tile_size, offset;
  Vec anchor; /* of its tile objects, from 0,0 at the top left to 1,1 */
  bool fills_cells, keeps_aspect;
} Tileset;

/* A tileset as a map or a template numbers it. */
typedef struct {
  uint32_t first_gid;
  const Tileset *tileset;
} TilesetUse;

typedef struct {
  Value object;
  Properties properties;
  TilesetUse use; /* zeros if it has none */
} Template;

/* What has been read for one level. Each table is by the node that it was read from. */
typedef struct {
  MapFiles *files;
  Level *level;
  GHashTable *tilesets, *templates;
} Tilesets;

void tilesets_init(Tilesets *sets, MapFiles *files, Level *level);
void tilesets_clear(Tilesets *sets);

/* Reads an entry of a map's `tilesets`, which holds one or names its file. */
bool tilesets_use(Tilesets *sets, Value entry, TilesetUse *use);

/* The template of an object; or NULL, if it has none or after an error. */
const Template *tilesets_template(Tilesets *sets, Value object);

/* Whether a tileset has an id. `tile` becomes NULL if it says nothing about it. */
bool tileset_find(const Tileset *tileset, uint32_t id, Tile **tile);

/* How a tile of the size `natural` lies when it is drawn at `size`. It maps the tile's own pixels
 * to those from the top left corner of a box of that size. */
Affine tileset_place(const Tileset *tileset, Vec natural, Vec size, unsigned flips);
