/* Decides what is in view, and paints the layers in order. */
#include "layers.h"
#include "specks.h"

/* With more objects in view than this, those under SPECK_RADIUS pixels become specks. */
#define CROWD 1500

/* In a world of more than a crowd, so many figures are enough to paint plainly, for speed. */
#define BUSY 50
#define BUSY_AMONG_TILES 300
#define MOST_RING_RADIUS 64.0
#define SPECK_RADIUS 3.5

/* In a crowd, figures of one size may cover the picture so many times. The rest become specks. */
#define MOST_OVERDRAW 30
#define SIZES 16

#define LEAST_GRID_GAP 40.0

static void paint_grid(Painter *painter)
{
  double gap = pow(10, ceil(log10(LEAST_GRID_GAP / painter->zoom))) * painter->zoom;
  CaromVec origin = painter_pixel(painter, (CaromVec){0, 0});

  if (gap >= 5 * LEAST_GRID_GAP)
    gap /= 5;
  else if (gap >= 2 * LEAST_GRID_GAP)
    gap /= 2;
  for (int i = 0; i <= MAX(painter->size.x, painter->size.y) / gap + 1; i++) {
    double x = floor(fmod(origin.x, gap) + i * gap) + 0.5;
    double y = floor(fmod(origin.y, gap) + i * gap) + 0.5;

    trace_line(painter, (CaromVec){x, 0}, (CaromVec){x, painter->size.y});
    trace_line(painter, (CaromVec){0, y}, (CaromVec){painter->size.x, y});
  }
  cairo_set_line_cap(painter->cr, CAIRO_LINE_CAP_BUTT);
  cairo_set_line_join(painter->cr, CAIRO_LINE_JOIN_MITER);
  painter_stroke(painter, painter->palette->grid, 1, 1);
}

/* Traces the world's rectangle on whole pixels, where Cairo clips fastest. */
static void trace_world(Painter *painter, CaromVec size, double inset)
{
  CaromVec low = painter_pixel(painter, (CaromVec){0, 0}), high = painter_pixel(painter, size);

  low = (CaromVec){round(low.x), round(low.y)};
  high = (CaromVec){MAX(round(high.x), low.x + 1), MAX(round(high.y), low.y + 1)};
  trace_rectangle(painter, (CaromVec){low.x + inset, low.y + inset},
                  (CaromVec){high.x - inset, high.y - inset});
}

static void paint_ground(Painter *painter, const CaromScenarioInfo *world)
{
  cairo_save(painter->cr);
  if (world->size.x > 0) {
    cairo_rectangle(painter->cr, 0, 0, painter->size.x, painter->size.y);
    trace_world(painter, world->size, 1);
    cairo_set_fill_rule(painter->cr, CAIRO_FILL_RULE_EVEN_ODD);
    painter_fill(painter, painter->palette->beyond, 1);
    trace_world(painter, world->size, 0);
    cairo_clip(painter->cr);
  }
  painter_ink(painter, painter->palette->background, 1);
  cairo_paint(painter->cr);
  paint_grid(painter);
  cairo_restore(painter->cr);
}

/* An edge that objects bounce off is a wall; one that they cross is dashed. In dots, dashes
 * would look like objects. */
static void paint_edges(Painter *painter, const CaromScenarioInfo *world)
{
  bool wall = world->edges == CAROM_EDGES_BOUNCE;

  trace_world(painter, world->size, wall && !painter->dots ? 1 : 0.5);
  if (wall || painter->dots)
    painter_stroke(painter, painter->palette->edge, 1, 2);
  else
    painter_dash(painter, painter->palette->edge, 1, 1, 6);
}

static bool is_crowded(const Painter *painter)
{
  const CaromFrame *frame = painter->frame;
  size_t seen = 0;

  for (size_t i = 0; i < frame->sprite_count && seen <= CROWD; i++) {
    const Sprite *sprite = &frame->sprites[i];

    seen +=
        painter_sees(painter, painter_pixel(painter, sprite->to), sprite->radius * painter->zoom);
  }
  return seen > CROWD;
}

/* Counts a figure toward the area that those of about its size have covered. */
static bool is_overdrawn(const Painter *painter, double covered[SIZES], double radius)
{
  double picture = painter->size.x * painter->size.y;
  double *area = &covered[ilogb(CLAMP(radius, 1, 1 << (SIZES - 1)))];

  *area += MIN(G_PI * radius * radius, picture);
  return painter->crowded && *area > MOST_OVERDRAW * picture;
}

static bool keeps_vectors(cairo_t *cr)
{
  cairo_surface_type_t type = cairo_surface_get_type(cairo_get_target(cr));

  return type == CAIRO_SURFACE_TYPE_SVG || type == CAIRO_SURFACE_TYPE_PDF ||
         type == CAIRO_SURFACE_TYPE_PS;
}

/* Half the size of a shape that is one box about its centre, with level sides; or else zeros. */
static CaromVec half_of_box(const CaromShape *shape, double angle)
{
  const CaromPart *part = carom_shape_part(shape, 0);
  CaromVec turn = turn_of(angle), half = turned(part->points[0], turn);
  bool is_box =
      part->count == 4 && part->radius == 0 && turn.x * turn.y == 0 && !carom_shape_part(shape, 1);

  for (uint32_t i = 1; i < 4 && is_box; i++)
    is_box = fabs(part->points[i].x) == fabs(part->points[0].x) &&
             fabs(part->points[i].y) == fabs(part->points[0].y);
  return is_box ? (CaromVec){fabs(half.x), fabs(half.y)} : (CaromVec){0, 0};
}

/* What gather() works out for a sprite, and need not again for the next if that is like it. */
typedef struct {
  const CaromShape *shape;
  float angle;
  CaromVec half;
  CaromColor given, color;
} Likeness;

static void liken(Likeness *like, const Painter *painter, const Sprite *sprite)
{
  if (sprite->color != like->given) {
    like->given = sprite->color;
    like->color = color_legible(painter->palette, sprite->color);
  }
  if (painter->crowded && (sprite->shape != like->shape || sprite->angle != like->angle)) {
    like->shape = sprite->shape;
    like->angle = sprite->angle;
    like->half = half_of_box(sprite->shape, sprite->angle);
  }
}

/* Sorts the objects in view into figures, specks, and small tiles, which lie under the rest. */
static void gather(Painter *painter, Specks *specks, Specks *tiles)
{
  const CaromFrame *frame = painter->frame;
  double small_tile = (keeps_vectors(painter->cr) ? SPECK_RADIUS : TILE_RADIUS) * painter->unit;
  double covered[SIZES] = {0};
  Likeness like = {0};

  for (size_t i = 0; i < frame->sprite_count; i++) {
    const Sprite *sprite = &frame->sprites[i];
    double radius = sprite->radius * painter->zoom, scale = sprite->scale * painter->zoom;
    bool is_speck = painter->crowded && radius < SPECK_RADIUS * painter->unit;
    double reach = is_speck ? radius : radius + FRILL_REACH * painter->unit;

    if (!sprite_is_present(frame, sprite, painter->fraction))
      continue;
    liken(&like, painter, sprite);

    CaromVec at = sprite_at(frame, sprite, painter->fraction);
    CaromColor faded = sprite->ghost ? like.color & 0x7fffffff : like.color;
    bool is_tile = like.half.x > 0 && radius < small_tile && !sprite->has_moved &&
                   sprite->spin == 0 && (is_speck || !frame_traits(frame, sprite)->meets_itself);

    for (Copies copy = copies_of(painter, at, reach); copies_next(&copy);) {
      if (is_tile)
        specks_add_box(tiles, copy.at, along((CaromVec){0, 0}, like.half, scale), faded);
      if (!is_speck && !is_overdrawn(painter, covered, radius)) {
        PlacedShape pose = {sprite->shape, copy.at, scale, sprite_angle(sprite, painter->fraction)};

        g_array_append_vals(painter->shown, &(Figure){sprite, pose, radius, like.color, is_tile},
                            1);
      } else if (!is_tile) {
        specks_add(specks, copy.at, is_speck ? radius : 0, faded);
      }
    }
  }
}

/* Ghosts go behind the rest, and large things behind small. */
static int compare_depth(const void *first, const void *second)
{
  const Figure *a = first, *b = second;

  if (a->sprite->ghost != b->sprite->ghost)
    return a->sprite->ghost ? -1 : 1;
  return (a->radius < b->radius) - (a->radius > b->radius);
}

static void paint_each(Painter *painter, void (*paint)(Painter *, const Figure *))
{
  for (unsigned i = 0; i < painter->shown->len; i++)
    paint(painter, &g_array_index(painter->shown, Figure, i));
}

/* Where there are many, plain discs go into the layer of specks too, and look much the same. */
static void paint_bodies(Painter *painter, Specks *specks)
{
  bool rings = painter->busy && !painter->dots && !keeps_vectors(painter->cr);

  for (unsigned i = 0; i < painter->shown->len; i++) {
    const Figure *figure = &g_array_index(painter->shown, Figure, i);

    if (figure->painted)
      continue;
    if (rings && figure->radius < MOST_RING_RADIUS && figure_is_plain_disc(figure))
      specks_add_ring(specks, figure->pose.at, figure->radius, figure->color,
                      figure_fill(painter, figure));
    else
      paint_body(painter, figure);
  }
}

/* Tiles swell a world's count but cost little, so among them it takes more figures. */
static bool is_busy(const Painter *painter)
{
  size_t loose = 0;

  for (unsigned i = 0; i < painter->shown->len; i++)
    loose += !g_array_index(painter->shown, Figure, i).painted;
  return painter->crowded || (painter->frame->info.object_count > CROWD &&
                              loose > (loose < painter->shown->len ? BUSY_AMONG_TILES : BUSY));
}

static void paint_objects(Painter *painter)
{
  Specks specks = specks_new(painter), tiles = specks_new(painter);

  painter->crowded = is_crowded(painter);
  gather(painter, &specks, &tiles);
  specks_finish(&tiles, painter);
  paint_walls(painter);
  painter->busy = is_busy(painter);
  g_array_sort(painter->shown, compare_depth);

  if (painter_shows(painter, CAROM_SHOW_RANGES))
    paint_ranges(painter);
  if (painter_shows(painter, CAROM_SHOW_TRAILS))
    paint_trails(painter);
  if (painter_shows(painter, CAROM_SHOW_PATHS))
    paint_paths(painter);
  paint_bodies(painter, &specks);
  specks_finish(&specks, painter);
  paint_each(painter, paint_looks);
  if (painter_shows(painter, CAROM_SHOW_HEALTH))
    paint_each(painter, paint_health);
}

static void paint_world(Painter *painter)
{
  const CaromScenarioInfo *world = carom_scenario_info(painter->frame->info.scenario);

  if (!painter->dots)
    paint_ground(painter, world);
  if (world->size.x > 0)
    paint_edges(painter, world);

  cairo_save(painter->cr);
  if (world->edges == CAROM_EDGES_WRAP) {
    trace_world(painter, world->size, 0);
    cairo_clip(painter->cr);
  }
  paint_objects(painter);
  paint_marks(painter);
  if (painter_shows(painter, CAROM_SHOW_CONTACTS))
    paint_contacts(painter);
  if (painter_shows(painter, CAROM_SHOW_NAMES))
    paint_names(painter);
  paint_selection(painter);
  cairo_restore(painter->cr);
}

void carom_paint(cairo_t *cr, const CaromFrame *frame, double fraction, const CaromCamera *camera,
                 const CaromStyle *style)
{
  Painter painter;

  if (!(camera->width > 0 && camera->height > 0 && isfinite(camera->centre.x + camera->centre.y)))
    return;

  painter_init(&painter, cr, frame, fraction, camera, style);
  cairo_save(cr);
  cairo_new_path(cr);
  cairo_rectangle(cr, 0, 0, painter.size.x, painter.size.y);
  cairo_clip(cr);
  cairo_set_operator(cr, CAIRO_OPERATOR_OVER);
  cairo_set_fill_rule(cr, CAIRO_FILL_RULE_WINDING);
  cairo_set_dash(cr, NULL, 0, 0);
  cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
  if (painter.dots)
    cairo_set_antialias(cr, CAIRO_ANTIALIAS_NONE);

  paint_world(&painter);
  paint_captions(&painter);

  cairo_new_path(cr);
  cairo_restore(cr);
  painter_clear(&painter);
}
