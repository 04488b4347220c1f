/* Tiles. Filled one by one they would let the ground show through each seam, so those of one colour
 * that touch are painted as one shape. */
#include "layers.h"
#include "outline.h"

/* So many alike are a wall even if none touch, since they may touch those of another colour. */
#define MANY_TILES 50

/* Wide enough to cover the seam between walls of two colours. */
#define THIN_LINE 1.2

typedef struct {
  Outline outline;
  Figure largest; /* it has the look of this */
  CaromId first;
} Wall;

static bool is_tile(const Painter *painter, const Figure *figure)
{
  const CaromPart *part;

  if (figure->sprite->spin != 0 || frame_traits(painter->frame, figure->sprite)->meets_itself)
    return false;
  for (uint32_t i = 0; (part = carom_shape_part(figure->pose.shape, i)); i++)
    if (part->count < 3 || part->radius > 0)
      return false;
  return true;
}

#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

/* The tiles of one wall look alike, and move together if at all. */
static int compare_tiles(const void *first, const void *second)
{
  const Sprite *a = (*(const Figure *const *)first)->sprite;
  const Sprite *b = (*(const Figure *const *)second)->sprite;

  return a->color != b->color   ? COMPARE(a->color, b->color)
         : a->ghost != b->ghost ? COMPARE(a->ghost, b->ghost)
         : a->vx != b->vx       ? COMPARE(a->vx, b->vx)
                                : COMPARE(a->vy, b->vy);
}

/* Ghosts go behind, and otherwise layers lie in the order in which they were added. */
static int compare_walls(const void *first, const void *second)
{
  const Wall *a = first, *b = second;
  bool a_ghost = a->largest.sprite->ghost, b_ghost = b->largest.sprite->ghost;

  return a_ghost != b_ghost ? COMPARE(b_ghost, a_ghost) : COMPARE(a->first, b->first);
}

static void add_wall(Painter *painter, GArray *walls, Figure **tiles, size_t count)
{
  Wall wall = {outline_new(), *tiles[0], tiles[0]->sprite->id};
  const CaromPart *part;

  for (size_t i = 0; i < count; i++) {
    if (tiles[i]->radius > wall.largest.radius)
      wall.largest = *tiles[i];
    for (uint32_t k = 0; (part = carom_shape_part(tiles[i]->pose.shape, k)); k++) {
      const GArray *corners = painter_cut_part(painter, &tiles[i]->pose, part);

      outline_add(&wall.outline, (const CaromVec *)corners->data, corners->len);
    }
  }
  g_array_set_size(painter->outline, 0);
  outline_close(&wall.outline);
  if (!wall.outline.has_shared && count <= MANY_TILES) {
    outline_clear(&wall.outline);
    return;
  }
  for (size_t i = 0; i < count; i++)
    tiles[i]->painted = true;
  g_array_append_val(walls, wall);
}

static GArray *find_walls(Painter *painter)
{
  g_autoptr(GPtrArray) list = g_ptr_array_new();
  GArray *walls = g_array_new(FALSE, FALSE, sizeof(Wall));

  for (unsigned i = 0; i < painter->shown->len; i++) {
    Figure *figure = &g_array_index(painter->shown, Figure, i);

    if (!figure->painted && is_tile(painter, figure))
      g_ptr_array_add(list, figure);
  }
  g_ptr_array_sort(list, compare_tiles); /* stable, so each wall's stay in rows */

  Figure **tiles = (Figure **)list->pdata;

  for (size_t first = 0, end = 0; first < list->len; first = end) {
    while (end < list->len && compare_tiles(&tiles[first], &tiles[end]) == 0)
      end++;
    if (end - first > 1)
      add_wall(painter, walls, tiles + first, end - first);
  }
  g_array_sort(walls, compare_walls);
  return walls;
}

static void paint_wall(Painter *painter, const Wall *wall)
{
  const Figure *look = &wall->largest;
  bool solid = figure_is_solid(painter, look) ||
               (painter->crowded && look->radius < TILE_RADIUS * painter->unit);

  outline_trace(&wall->outline, painter->cr);
  if (look->sprite->ghost) {
    paint_ghostly(painter, look);
    return;
  }
  if (solid || !painter->dots) {
    painter_ink(painter, look->color, solid ? 1 : figure_fill(painter, look));
    cairo_fill_preserve(painter->cr);
  }
  painter_stroke(painter, look->color, 1, solid ? THIN_LINE : LINE_WIDTH);
}

void paint_walls(Painter *painter)
{
  g_autoptr(GArray) walls = find_walls(painter);

  cairo_save(painter->cr);
  cairo_set_line_join(painter->cr, CAIRO_LINE_JOIN_BEVEL);

  /* The ground's grid would show through a wall, and look like seams. */
  for (unsigned i = 0; i < walls->len && !painter->dots; i++) {
    const Wall *wall = &g_array_index(walls, Wall, i);

    if (figure_fill(painter, &wall->largest) < 1 || wall->largest.sprite->ghost) {
      outline_trace(&wall->outline, painter->cr);
      painter_fill(painter, painter->palette->background, 1);
    }
  }
  for (unsigned i = 0; i < walls->len; i++) {
    paint_wall(painter, &g_array_index(walls, Wall, i));
    outline_clear(&g_array_index(walls, Wall, i).outline);
  }
  cairo_restore(painter->cr);
}
