/* Decides what is in view, and paints the layers in order. */
#include "layers.h"
#include "specks.h"

/* With more objects in view than this, those under SPECK_RADIUS pixels become specks. */
#define CROWD 1500

/* In a frame of more than a crowd, so many figures are enough to paint plainly, for speed. */
#define BUSY 50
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

/* Sorts the objects in view into specks and figures. */
static void gather(Painter *painter, Specks *specks)
{
  const CaromFrame *frame = painter->frame;
  CaromColor given = 0, color = 0;
  double covered[SIZES] = {0};

  for (size_t i = 0; i < frame->sprite_count; i++) {
    const Sprite *sprite = &frame->sprites[i];
    double radius = sprite->radius * painter->zoom;
    bool is_speck = painter->crowded && radius < SPECK_RADIUS * painter->unit;
    double reach = is_speck ? radius : radius + FRILL_REACH * painter->unit;

    if (!sprite_is_present(frame, sprite, painter->fraction))
      continue;
    if (sprite->color != given) {
      given = sprite->color;
      color = color_legible(painter->palette, given);
    }

    CaromVec at = sprite_at(frame, sprite, painter->fraction);

    for (Copies copy = copies_of(painter, at, reach); copies_next(&copy);) {
      if (is_speck || is_overdrawn(painter, covered, radius)) {
        specks_add(specks, copy.at, is_speck ? radius : 0,
                   sprite->ghost ? color & 0x7fffffff : color);
        continue;
      }

      PlacedShape pose = {sprite->shape, copy.at, sprite->scale * painter->zoom,
                          sprite_angle(sprite, painter->fraction)};

      g_array_append_vals(painter->shown, &(Figure){sprite, pose, radius, color}, 1);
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

static bool keeps_vectors(cairo_t *cr)
{
  cairo_surface_type_t type = cairo_surface_get_type(cairo_get_target(cr));

  return type == CAIRO_SURFACE_TYPE_SVG || type == CAIRO_SURFACE_TYPE_PDF ||
         type == CAIRO_SURFACE_TYPE_PS;
}

/* Where there are many, plain discs go into the layer of specks too, and look much the same. */
static void paint_bodies(Painter *painter, Specks *specks)
{
  bool rings = painter->busy && !painter->dots && !keeps_vectors(painter->cr);

  for (unsigned i = 0; i < painter->shown->len; i++) {
    const Figure *figure = &g_array_index(painter->shown, Figure, i);

    if (rings && figure->radius < MOST_RING_RADIUS && figure_is_plain_disc(figure))
      specks_add_ring(specks, figure->pose.at, figure->radius, figure->color,
                      figure_fill(painter, figure));
    else
      paint_body(painter, figure);
  }
}

static void paint_objects(Painter *painter)
{
  Specks specks = specks_new(painter);

  painter->crowded = is_crowded(painter);
  gather(painter, &specks);
  painter->busy =
      painter->crowded || (painter->frame->sprite_count > CROWD && painter->shown->len > BUSY);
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
