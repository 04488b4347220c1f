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

static void paint_grid(Canvas *canvas)
{
  double gap = pow(10, ceil(log10(LEAST_GRID_GAP / canvas->zoom))) * canvas->zoom;
  CaromVec origin = canvas_pixel(canvas, (CaromVec){0, 0});

  if (gap >= 5 * LEAST_GRID_GAP)
    gap /= 5;
  else if (gap >= 2 * LEAST_GRID_GAP)
    gap /= 2;
  for (int i = 0; i <= MAX(canvas->size.x, canvas->size.y) / gap + 1; i++) {
    double x = floor(fmod(origin.x, gap) + i * gap) + 0.5;
    double y = floor(fmod(origin.y, gap) + i * gap) + 0.5;

    trace_line(canvas, (CaromVec){x, 0}, (CaromVec){x, canvas->size.y});
    trace_line(canvas, (CaromVec){0, y}, (CaromVec){canvas->size.x, y});
  }
  cairo_set_line_cap(canvas->cr, CAIRO_LINE_CAP_BUTT);
  cairo_set_line_join(canvas->cr, CAIRO_LINE_JOIN_MITER);
  canvas_stroke(canvas, canvas->palette->grid, 1, 1);
}

/* Traces the world's rectangle on whole pixels, where Cairo clips fastest. */
static void trace_world(Canvas *canvas, CaromVec size, double inset)
{
  CaromVec low = canvas_pixel(canvas, (CaromVec){0, 0}), high = canvas_pixel(canvas, size);

  low = (CaromVec){round(low.x), round(low.y)};
  high = (CaromVec){MAX(round(high.x), low.x + 1), MAX(round(high.y), low.y + 1)};
  trace_rectangle(canvas, (CaromVec){low.x + inset, low.y + inset},
                  (CaromVec){high.x - inset, high.y - inset});
}

static void paint_ground(Canvas *canvas, const CaromScenarioInfo *world)
{
  cairo_save(canvas->cr);
  if (world->size.x > 0) {
    cairo_rectangle(canvas->cr, 0, 0, canvas->size.x, canvas->size.y);
    trace_world(canvas, world->size, 1);
    cairo_set_fill_rule(canvas->cr, CAIRO_FILL_RULE_EVEN_ODD);
    canvas_fill(canvas, canvas->palette->beyond, 1);
    trace_world(canvas, world->size, 0);
    cairo_clip(canvas->cr);
  }
  canvas_ink(canvas, canvas->palette->background, 1);
  cairo_paint(canvas->cr);
  paint_grid(canvas);
  cairo_restore(canvas->cr);
}

/* An edge that objects bounce off is a wall; one that they cross is dashed. In dots, dashes
 * would look like objects. */
static void paint_edges(Canvas *canvas, const CaromScenarioInfo *world)
{
  bool wall = world->edges == CAROM_EDGES_BOUNCE;

  trace_world(canvas, world->size, wall && !canvas->dots ? 1 : 0.5);
  if (wall || canvas->dots)
    canvas_stroke(canvas, canvas->palette->edge, 1, 2);
  else
    canvas_dash(canvas, canvas->palette->edge, 1, 1, 6);
}

static bool is_crowded(const Canvas *canvas)
{
  const CaromFrame *frame = canvas->frame;
  size_t seen = 0;

  for (size_t i = 0; i < frame->sprite_count && seen <= CROWD; i++) {
    const Sprite *sprite = &frame->sprites[i];

    seen += canvas_sees(canvas, canvas_pixel(canvas, sprite->to), sprite->radius * canvas->zoom);
  }
  return seen > CROWD;
}

/* Counts a figure toward the area that those of about its size have covered. */
static bool is_overdrawn(const Canvas *canvas, double covered[SIZES], double radius)
{
  double picture = canvas->size.x * canvas->size.y;
  double *area = &covered[ilogb(CLAMP(radius, 1, 1 << (SIZES - 1)))];

  *area += MIN(G_PI * radius * radius, picture);
  return canvas->crowded && *area > MOST_OVERDRAW * picture;
}

/* Sorts the objects in view into specks and figures. */
static void gather(Canvas *canvas, Specks *specks)
{
  const CaromFrame *frame = canvas->frame;
  CaromColor given = 0, color = 0;
  double covered[SIZES] = {0};

  for (size_t i = 0; i < frame->sprite_count; i++) {
    const Sprite *sprite = &frame->sprites[i];
    double radius = sprite->radius * canvas->zoom;
    bool is_speck = canvas->crowded && radius < SPECK_RADIUS * canvas->unit;
    double reach = is_speck ? radius : radius + FRILL_REACH * canvas->unit;

    if (!sprite_is_present(frame, sprite, canvas->fraction))
      continue;
    if (sprite->color != given) {
      given = sprite->color;
      color = color_legible(canvas->palette, given);
    }

    CaromVec at = sprite_at(frame, sprite, canvas->fraction);

    for (Copies copy = copies_of(canvas, at, reach); copies_next(&copy);) {
      if (is_speck || is_overdrawn(canvas, covered, radius)) {
        specks_add(specks, copy.at, is_speck ? radius : 0,
                   sprite->ghost ? color & 0x7fffffff : color);
        continue;
      }

      Pose pose = {sprite->shape, copy.at, sprite->scale * canvas->zoom,
                   sprite_angle(sprite, canvas->fraction)};

      g_array_append_vals(canvas->shown, &(Figure){sprite, pose, radius, color}, 1);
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

static void paint_each(Canvas *canvas, void (*paint)(Canvas *, const Figure *))
{
  for (unsigned i = 0; i < canvas->shown->len; i++)
    paint(canvas, &g_array_index(canvas->shown, Figure, i));
}

static bool keeps_vectors(cairo_t *cr)
{
  cairo_surface_type_t type = cairo_surface_get_type(cairo_get_target(cr));

  return type == CAIRO_SURFACE_TYPE_SVG || type == CAIRO_SURFACE_TYPE_PDF ||
         type == CAIRO_SURFACE_TYPE_PS;
}

/* Where there are many, plain discs go into the layer of specks too, and look much the same. */
static void paint_bodies(Canvas *canvas, Specks *specks)
{
  bool rings = canvas->busy && !canvas->dots && !keeps_vectors(canvas->cr);

  for (unsigned i = 0; i < canvas->shown->len; i++) {
    const Figure *figure = &g_array_index(canvas->shown, Figure, i);

    if (rings && figure->radius < MOST_RING_RADIUS && figure_is_plain_disc(figure))
      specks_add_ring(specks, figure->pose.at, figure->radius, figure->color,
                      figure_fill(canvas, figure));
    else
      paint_body(canvas, figure);
  }
}

static void paint_objects(Canvas *canvas)
{
  Specks specks = specks_new(canvas);

  canvas->crowded = is_crowded(canvas);
  gather(canvas, &specks);
  canvas->busy =
      canvas->crowded || (canvas->frame->sprite_count > CROWD && canvas->shown->len > BUSY);
  g_array_sort(canvas->shown, compare_depth);

  if (canvas_shows(canvas, CAROM_SHOW_RANGES))
    paint_ranges(canvas);
  if (canvas_shows(canvas, CAROM_SHOW_TRAILS))
    paint_trails(canvas);
  if (canvas_shows(canvas, CAROM_SHOW_PATHS))
    paint_paths(canvas);
  paint_bodies(canvas, &specks);
  specks_finish(&specks, canvas);
  paint_each(canvas, paint_looks);
  if (canvas_shows(canvas, CAROM_SHOW_HEALTH))
    paint_each(canvas, paint_health);
}

static void paint_world(Canvas *canvas)
{
  const CaromScenarioInfo *world = carom_scenario_info(canvas->frame->info.scenario);

  if (!canvas->dots)
    paint_ground(canvas, world);
  if (world->size.x > 0)
    paint_edges(canvas, world);

  cairo_save(canvas->cr);
  if (world->edges == CAROM_EDGES_WRAP) {
    trace_world(canvas, world->size, 0);
    cairo_clip(canvas->cr);
  }
  paint_objects(canvas);
  paint_marks(canvas);
  if (canvas_shows(canvas, CAROM_SHOW_CONTACTS))
    paint_contacts(canvas);
  if (canvas_shows(canvas, CAROM_SHOW_NAMES))
    paint_names(canvas);
  paint_selection(canvas);
  cairo_restore(canvas->cr);
}

void carom_paint(cairo_t *cr, const CaromFrame *frame, double fraction, const CaromCamera *camera,
                 const CaromStyle *style)
{
  Canvas canvas;

  if (!(camera->width > 0 && camera->height > 0 && isfinite(camera->centre.x + camera->centre.y)))
    return;

  canvas_init(&canvas, cr, frame, fraction, camera, style);
  cairo_save(cr);
  cairo_new_path(cr);
  cairo_rectangle(cr, 0, 0, canvas.size.x, canvas.size.y);
  cairo_clip(cr);
  cairo_set_operator(cr, CAIRO_OPERATOR_OVER);
  cairo_set_fill_rule(cr, CAIRO_FILL_RULE_WINDING);
  cairo_set_dash(cr, NULL, 0, 0);
  cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
  if (canvas.dots)
    cairo_set_antialias(cr, CAIRO_ANTIALIAS_NONE);

  paint_world(&canvas);
  paint_captions(&canvas);

  cairo_new_path(cr);
  cairo_restore(cr);
  canvas_clear(&canvas);
}
