/* A level as an editor shows it, whichever format it came in. Lengths are the editor's pixels. */
#pragma once

#include "maps/figure.h"
#include "maps/tree.h"

/* A number, or a boolean as 0 or 1. Any other kind of value is NaN, and hides the property of the
 * same name that an object would inherit. */
typedef struct {
  const char *name;
  double value;
} Property;

typedef struct {
  const Property *items;
  uint32_t count;
} Properties;

/* Where an item's properties come from. The later win. */
enum { FROM_TILE, FROM_TEMPLATE, FROM_ITSELF, PROPERTY_SOURCES };

/* A drawn object, or what all the cells that hold one tile, flipped one way, have in common. */
typedef struct {
  Spot spot;
  const char *name; /* NULL if it has none, as are the next two */
  const char *class_name;
  const char *number; /* an IntGrid value as text, which also names its class */
  Properties properties[PROPERTY_SOURCES];
  Vec at; /* of a drawn object, with its layer's offset */
  double angle;
  Drawing drawing; /* about `at` or the cell's centre, before the turn; a point's is empty */
  bool is_path;    /* it is one polyline or polygon */
} LevelItem;

/* Cells of a layer: a rectangle of them, or loose ones. */
typedef struct {
  Vec corner, cell;
  uint32_t columns;
  size_t count;
  uint32_t *items;        /* for each cell of a rectangle, row by row: its item, or 0 */
  const int32_t *corners; /* or else x and y for each loose cell, from `corner` */
  uint32_t loose_item;
} LevelBlock;

typedef struct {
  const char *name;
  uint32_t group; /* the layer that it is in, or 0 */
  bool is_bare;   /* a group or an image, which holds nothing itself */
  uint32_t first_block, block_count;
  uint32_t first_object, object_count;
} LevelLayer;

typedef struct {
  Source *source;
  const char *name;         /* of an LDtk level; otherwise NULL */
  Vec cell, size;           /* `size` is zeros for an infinite map */
  ARRAY(LevelLayer) layers; /* from 1, in file order, with each group before what it holds */
  ARRAY(LevelItem) items;   /* from 1 */
  ARRAY(LevelBlock) blocks;
  ARRAY(uint32_t) objects; /* items */
  GPtrArray *classes;      /* each that the file defines or uses, once */
  GHashTable *class_set;
} Level;

Level *level_new(Source *source);
void level_free(Level *level);

/* Notes a class, or NULL, and returns it. */
const char *level_add_class(Level *level, const char *name);

/* Reports that a file has no layer, class or level of a name, and lists those that it has. */
void level_refuse_name(Value name, const char *noun, const Source *file, const GPtrArray *names);

/* A box about the origin. */
Drawing level_draw_box(Trees *trees, Spot spot, Vec size);

/* Each returns the number of what it added. */
uint32_t level_add_layer(Level *level, LevelLayer layer);
uint32_t level_add_item(Level *level, const LevelItem *item);

/* These go into the latest layer. The level takes a block's `items`. */
void level_add_block(Level *level, LevelBlock block);
void level_add_object(Level *level, const LevelItem *item);

static inline uint32_t block_item(const LevelBlock *block, size_t cell)
{
  return block->items ? block->items[cell] : block->loose_item;
}

static inline Vec cell_centre(Vec corner, Vec cell, size_t column, size_t row)
{
  return (Vec){corner.x + ((double)column + 0.5) * cell.x, corner.y + ((double)row + 0.5) * cell.y};
}

static inline Vec block_centre(const LevelBlock *block, size_t cell)
{
  if (block->items)
    return cell_centre(block->corner, block->cell, cell % block->columns, cell / block->columns);

  Vec from = {block->corners[2 * cell], block->corners[2 * cell + 1]};

  return cell_centre(vec_add(block->corner, from), block->cell, 0, 0);
}
