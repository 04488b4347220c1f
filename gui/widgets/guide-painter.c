#include "widgets/guide-painter.h"

#include <math.h>
#include <pango/pangocairo.h>

#define HANDLE_RADIUS 5.0
#define ARROW_LENGTH 7.0
#define LEAST_RULED_CELL 6.0
#define MARGIN 20.0

enum { MOST_LABELS = 24, MOST_RULED_MAPS = 16 };

typedef struct {
  cairo_t *cr;
  const CaromCamera *camera;
  PangoLayout *layout;
  CaromColor ink, paper;
  bool handles;
} Pen;

static void set_color(const Pen *pen, CaromColor color, double opacity)
{
  cairo_set_source_rgba(pen->cr, (color >> 16 & 0xff) / 255.0, (color >> 8 & 0xff) / 255.0,
                        (color & 0xff) / 255.0, opacity);
}

static void stroke(const Pen *pen, double opacity, double width, double dash)
{
  set_color(pen, pen->ink, opacity);
  cairo_set_line_width(pen->cr, width);
  cairo_set_dash(pen->cr, &dash, dash > 0, 0);
  cairo_stroke(pen->cr);
}

static CaromVec pixel_of(const Pen *pen, CaromVec point)
{
  return carom_camera_to_screen(pen->camera, point);
}

/* Cairo's coordinates are small, and it dashes all of a line however little is seen. */
static CaromVec bring_near(const Pen *pen, CaromVec pixel)
{
  return (CaromVec){CLAMP(pixel.x, -MARGIN, pen->camera->width + MARGIN),
                    CLAMP(pixel.y, -MARGIN, pen->camera->height + MARGIN)};
}

static bool is_near(const Pen *pen, CaromVec pixel)
{
  CaromVec near = bring_near(pen, pixel);
  return near.x == pixel.x && near.y == pixel.y;
}

/* Narrows the share of a line that lies in the picture, along one axis. */
static void clip(double from, double way, double extent, double share[2])
{
  double first = (-MARGIN - from) / way, second = (extent + MARGIN - from) / way;
  share[0] = fmax(share[0], fmin(first, second));
  share[1] = fmin(share[1], fmax(first, second));
}

static void trace_line(const Pen *pen, CaromVec from, CaromVec to)
{
  CaromVec way = {to.x - from.x, to.y - from.y};
  double share[2] = {0, 1};
  clip(from.x, way.x, pen->camera->width, share);
  clip(from.y, way.y, pen->camera->height, share);
  if (share[0] >= share[1])
    return;
  cairo_move_to(pen->cr, from.x + way.x * share[0], from.y + way.y * share[0]);
  cairo_line_to(pen->cr, from.x + way.x * share[1], from.y + way.y * share[1]);
}

static void trace_box(const Pen *pen, CaromVec first, CaromVec second)
{
  first = bring_near(pen, pixel_of(pen, first));
  second = bring_near(pen, pixel_of(pen, second));
  cairo_rectangle(pen->cr, round(first.x) + 0.5, round(first.y) + 0.5,
                  round(second.x) - round(first.x), round(second.y) - round(first.y));
}

/* ---- Guides ---------------------------------------------------------------------------------- */

/* A handle is square and hollow, unlike most objects. */
static void paint_handle(const Pen *pen, CaromVec pixel, double radius)
{
  if (!is_near(pen, pixel))
    return;
  cairo_rectangle(pen->cr, round(pixel.x) - radius, round(pixel.y) - radius, 2 * radius,
                  2 * radius);
  set_color(pen, pen->paper, 1);
  cairo_fill_preserve(pen->cr);
  stroke(pen, 1, radius < HANDLE_RADIUS ? 1 : 2, 0);
}

static void trace_arrow(const Pen *pen, CaromVec from, CaromVec to)
{
  double length = hypot(to.x - from.x, to.y - from.y);
  if (length < LEAST_SPLIT_LEG)
    return;
  CaromVec back = {(from.x - to.x) / length * ARROW_LENGTH,
                   (from.y - to.y) / length * ARROW_LENGTH};
  CaromVec tip = {to.x + 1.5 * back.x, to.y + 1.5 * back.y};
  for (int side = -1; side <= 1; side += 2)
    trace_line(pen, tip,
               (CaromVec){tip.x + back.x + side * back.y / 2, tip.y + back.y - side * back.x / 2});
}

static void paint_route(const Pen *pen, const Guide *route)
{
  for (guint i = 0; i < guide_leg_count(route); i++) {
    CaromVec from = pixel_of(pen, *guide_point(route, i));
    CaromVec to = pixel_of(pen, *guide_point(route, (i + 1) % route->points->len));
    trace_line(pen, from, to);
    trace_arrow(pen, from, to);
  }
  stroke(pen, 0.85, 1.5, 0);
  for (guint i = 0; pen->handles && i < guide_leg_count(route); i++)
    if (editor_splits_leg(route, i, pen->camera))
      paint_handle(pen, pixel_of(pen, guide_leg_middle(route, i)), HANDLE_RADIUS / 2);
}

static void paint_label(const Pen *pen, const Guide *guide)
{
  CaromVec at = pixel_of(pen, *guide_point(guide, 0));
  if (!is_near(pen, at))
    return;
  g_autofree char *text = carom_printable(guide->label);
  int width, height;
  pango_layout_set_text(pen->layout, text, -1);
  pango_layout_get_pixel_size(pen->layout, &width, &height);
  at.x = round(MAX(MIN(at.x + 8, pen->camera->width - width - 4), 4));
  at.y = round(at.y - height - 4 < 0 ? at.y + 6 : at.y - height - 4);
  cairo_rectangle(pen->cr, at.x - 2, at.y, width + 4, height);
  set_color(pen, pen->paper, 0.8);
  cairo_fill(pen->cr);
  set_color(pen, pen->ink, 1);
  cairo_move_to(pen->cr, at.x, at.y);
  pango_cairo_show_layout(pen->cr, pen->layout);
  cairo_new_path(pen->cr);
}

static void paint_guide(const Pen *pen, const Guide *guide)
{
  if (guide->kind == GUIDE_ROUTE) {
    paint_route(pen, guide);
  } else if (guide->kind == GUIDE_AREA) {
    trace_box(pen, *guide_point(guide, 0), *guide_point(guide, 1));
    stroke(pen, 0.85, 1, 6);
  }
  bool draggable = pen->handles && guide->path;
  for (guint i = 0; (draggable || guide->kind != GUIDE_AREA) && i < guide->points->len; i++)
    paint_handle(pen, pixel_of(pen, *guide_point(guide, i)),
                 draggable ? HANDLE_RADIUS : HANDLE_RADIUS / 2);
}

/* ---- Maps ------------------------------------------------------------------------------------ */

static void paint_cells(const Pen *pen, const CellMap *map)
{
  CaromVec far = {map->corner.x + map->cell.x * map->columns,
                  map->corner.y + map->cell.y * map->rows};
  trace_box(pen, map->corner, far);
  stroke(pen, 0.7, 1, 0);

  CaromVec low = pixel_of(pen, map->corner), high = pixel_of(pen, far);
  CaromVec step = {map->cell.x * pen->camera->zoom, map->cell.y * pen->camera->zoom};
  if (MIN(step.x, step.y) < LEAST_RULED_CELL)
    return;
  for (int i = 1; i < map->columns; i++) {
    double x = round(low.x + i * step.x) + 0.5;
    trace_line(pen, (CaromVec){x, low.y}, (CaromVec){x, high.y});
  }
  for (int i = 1; i < map->rows; i++) {
    double y = round(low.y + i * step.y) + 0.5;
    trace_line(pen, (CaromVec){low.x, y}, (CaromVec){high.x, y});
  }
  stroke(pen, 0.25, 1, 0);
}

static void paint_maps(const Pen *pen, const Tree *scenario)
{
  guint count = tree_count(tree_get(scenario, "objects"));
  for (guint i = 0, painted = 0; i < count && painted < MOST_RULED_MAPS; i++) {
    g_autoptr(CellMap) map = cell_map_new(scenario, i);
    if (map)
      paint_cells(pen, map);
    painted += map != NULL;
  }
}

void paint_guides(cairo_t *cr, Editor *editor, const CaromCamera *camera, CaromTheme theme)
{
  const RunState *state = player_state(editor->player);
  const GPtrArray *guides = editor_guides(editor);
  const CaromColor plain = theme == CAROM_THEME_DARK ? 0xffc8d0ec : 0xff323a55;
  g_autoptr(PangoLayout) layout = pango_cairo_create_layout(cr);
  g_autoptr(PangoFontDescription) font = pango_font_description_from_string("Sans 11px");
  pango_layout_set_font_description(layout, font);

  Pen pen = {cr, camera, layout, plain, carom_theme_background(theme), editor_is_active(editor)};
  if (pen.handles && (editor->tool == TOOL_ERASE || (editor->tool == TOOL_PLACE && editor->paints)))
    paint_maps(&pen, state->document->tree);
  for (guint i = 0; i < guides->len; i++) {
    const Guide *guide = guides->pdata[i];
    pen.ink = guide->type ? carom_type_color(state->scenario, guide->type, theme) : plain;
    paint_guide(&pen, guide);
    if (guides->len <= MOST_LABELS)
      paint_label(&pen, guide);
  }
}
