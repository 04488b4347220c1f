#include "panels/matrix-grid.h"

#include <math.h>

/* In pixels. */
enum { LEAST_CELL = 24, MOST_CELL = 46, MOST_HEADER = 96, SWATCH = 12, MOST_HEIGHT = 420 };

#define GLOW_SECONDS 0.6

struct _MatrixGrid {
  Panel parent;
  GtkWidget *area, *across_bar, *down_bar;
  GtkAdjustment *across, *down; /* in cells */
  int header, side;
  GridPosition chosen;
};

G_DEFINE_FINAL_TYPE(MatrixGrid, matrix_grid, VIEW_TYPE_PANEL)

static guint chosen_signal;

static const RunState *run_state_of(MatrixGrid *self)
{
  return player_state(panel_player(self));
}

static uint32_t type_count(MatrixGrid *self)
{
  return run_state_of(self) ? carom_scenario_info(run_state_of(self)->scenario)->type_count : 0;
}

/* ---- Layout ---------------------------------------------------------------------------------- */

static CaromType first_in_view(GtkAdjustment *axis)
{
  return (CaromType)round(gtk_adjustment_get_value(axis)) + 1;
}

static CaromType last_in_view(MatrixGrid *self, GtkAdjustment *axis)
{
  return MIN(first_in_view(axis) + (CaromType)gtk_adjustment_get_page_size(axis), type_count(self));
}

static float offset_of(MatrixGrid *self, GtkAdjustment *axis, CaromType type)
{
  return (float)(self->header + ((int)type - (int)first_in_view(axis)) * self->side);
}

graphene_rect_t matrix_grid_bounds(MatrixGrid *self, GridPosition cell)
{
  return GRAPHENE_RECT_INIT(offset_of(self, self->across, cell.column),
                            offset_of(self, self->down, cell.row), (float)self->side - 2,
                            (float)self->side - 2);
}

static PangoLayout *name_layout(MatrixGrid *self, CaromType type)
{
  g_autofree char *name =
      carom_printable(carom_scenario_type(run_state_of(self)->scenario, type)->name);
  PangoLayout *layout = gtk_widget_create_pango_layout(self->area, name);
  pango_layout_set_width(layout, (MOST_HEADER - SWATCH) * PANGO_SCALE);
  pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_MIDDLE);
  return layout;
}

static void measure_header(MatrixGrid *self)
{
  self->header = 0;
  for (CaromType type = 1; type <= type_count(self) && self->header < MOST_HEADER; type++) {
    g_autoptr(PangoLayout) layout = name_layout(self, type);
    int width;
    pango_layout_get_pixel_size(layout, &width, NULL);
    self->header = MAX(self->header, width + SWATCH + 2);
  }
}

static void fit_axis(MatrixGrid *self, GtkAdjustment *axis, GtkWidget *bar, int pixels)
{
  int count = (int)type_count(self);
  int page = CLAMP((pixels - self->header) / self->side, 1, count);
  gtk_adjustment_configure(axis, gtk_adjustment_get_value(axis), 0, count, 1, page, page);
  gtk_widget_set_visible(bar, page < count);
}

static void lay_out(MatrixGrid *self)
{
  int count = (int)type_count(self), width = gtk_widget_get_width(self->area);
  if (count == 0)
    return;
  self->side = CLAMP((width - self->header) / count, LEAST_CELL, MOST_CELL);
  int height = MIN(self->header + self->side * count, MOST_HEIGHT);
  gtk_drawing_area_set_content_height(GTK_DRAWING_AREA(self->area), height);
  fit_axis(self, self->across, self->across_bar, width);
  fit_axis(self, self->down, self->down_bar, height);
  gtk_widget_queue_draw(self->area);
}

static gboolean lay_out_later(void *self)
{
  if (panel_player(self))
    lay_out(self);
  return G_SOURCE_REMOVE;
}

/* The height follows from the width, and may not be asked for during an allocation. */
static void on_resize(MatrixGrid *self)
{
  g_idle_add_full(G_PRIORITY_DEFAULT, lay_out_later, g_object_ref(self), g_object_unref);
}

/* ---- Drawing --------------------------------------------------------------------------------- */

static void set_ink(cairo_t *cr, GdkRGBA ink, double alpha)
{
  cairo_set_source_rgba(cr, ink.red, ink.green, ink.blue, alpha);
}

static void add_box(cairo_t *cr, graphene_rect_t box, double inset)
{
  cairo_rectangle(cr, box.origin.x + inset, box.origin.y + inset, box.size.width - 2 * inset,
                  box.size.height - 2 * inset);
}

/* Draws in a space whose x runs from the edge of the cells outward by `direction`. */
static void draw_name(MatrixGrid *self, cairo_t *cr, CaromType type, GdkRGBA ink, int direction)
{
  g_autoptr(PangoLayout) layout = name_layout(self, type);
  int width, height;
  pango_layout_get_pixel_size(layout, &width, &height);
  set_ink(cr, ink, 1);
  cairo_move_to(cr, direction > 0 ? SWATCH : -SWATCH - width, (self->side - 2 - height) / 2.0);
  pango_cairo_show_layout(cr, layout);

  CaromColor color = carom_type_color(run_state_of(self)->scenario, type, widget_theme(self->area));
  set_ink(cr, rgba_from_color(color), 1);
  cairo_rectangle(cr, 3 * direction, 0, 4 * direction, self->side - 2);
  cairo_fill(cr);
}

static void draw_headers(MatrixGrid *self, cairo_t *cr, GdkRGBA ink)
{
  for (CaromType row = first_in_view(self->down); row <= last_in_view(self, self->down); row++) {
    cairo_save(cr);
    cairo_translate(cr, self->header, offset_of(self, self->down, row));
    draw_name(self, cr, row, ink, -1);
    cairo_restore(cr);
  }
  for (CaromType column = first_in_view(self->across); column <= last_in_view(self, self->across);
       column++) {
    cairo_save(cr);
    cairo_translate(cr, offset_of(self, self->across, column), self->header);
    cairo_rotate(cr, -G_PI_2);
    draw_name(self, cr, column, ink, 1);
    cairo_restore(cr);
  }
}

static double glow_of(const RunState *state, GridPosition cell)
{
  int64_t fired = activity_last_fired(state->activity, cell.row, cell.column);
  double ticks = GLOW_SECONDS * carom_scenario_info(state->scenario)->rate;
  return fired ? MAX(1 - (double)(state->tick - fired) / ticks, 0) : 0;
}

static void draw_numbers(MatrixGrid *self, cairo_t *cr, const GArray *matches, graphene_rect_t box)
{
  enum { MOST_NUMBERS = 6 };
  g_autoptr(GString) text = g_string_new(NULL);
  for (guint i = 0; i < MIN(matches->len, MOST_NUMBERS); i++)
    g_string_append_printf(text, "%s%u", i ? " " : "", g_array_index(matches, CaromMatch, i).rule);
  if (matches->len > MOST_NUMBERS)
    g_string_append(text, "…");

  g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(self->area, text->str);
  g_autoptr(PangoAttrList) small = pango_attr_list_new();
  pango_attr_list_insert(small, pango_attr_scale_new(0.78));
  pango_layout_set_attributes(layout, small);
  pango_layout_set_width(layout, (int)box.size.width * PANGO_SCALE);
  pango_layout_set_height(layout, -2);
  pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_alignment(layout, PANGO_ALIGN_CENTER);
  int height;
  pango_layout_get_pixel_size(layout, NULL, &height);
  cairo_move_to(cr, box.origin.x, box.origin.y + (box.size.height - (float)height) / 2);
  pango_cairo_show_layout(cr, layout);
}

static void draw_cell(MatrixGrid *self, cairo_t *cr, GridPosition cell, GdkRGBA ink)
{
  static const GdkRGBA paired = {0.21F, 0.52F, 0.89F, 1}, lit = {1, 0.78F, 0.2F, 1}, dark = {0};
  const RunState *state = run_state_of(self);
  graphene_rect_t box = matrix_grid_bounds(self, cell);
  g_autoptr(GArray) matches = carom_scenario_cell(state->scenario, cell.row, cell.column);
  double glow = matches->len ? glow_of(state, cell) : 0;

  add_box(cr, box, 0);
  set_ink(cr, matches->len ? paired : ink, matches->len ? 0.28 : 0.05);
  cairo_fill_preserve(cr);
  set_ink(cr, lit, glow);
  cairo_fill(cr);

  set_ink(cr, glow > 0.5 ? dark : ink, 1);
  if (matches->len)
    draw_numbers(self, cr, matches, box);
  if (cell.row == self->chosen.row && cell.column == self->chosen.column) {
    set_ink(cr, ink, 1);
    add_box(cr, box, 1);
    cairo_stroke(cr);
  }
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *data)
{
  MatrixGrid *self = data;
  GdkRGBA ink;
  gtk_style_context_get_color(gtk_widget_get_style_context(self->area), &ink);
  draw_headers(self, cr, ink);
  for (CaromType row = first_in_view(self->down); row <= last_in_view(self, self->down); row++)
    for (CaromType column = first_in_view(self->across); column <= last_in_view(self, self->across);
         column++)
      draw_cell(self, cr, (GridPosition){row, column}, ink);
}

/* ---- Choosing -------------------------------------------------------------------------------- */

GridPosition matrix_grid_chosen(MatrixGrid *self)
{
  return self->chosen;
}

static bool choose(MatrixGrid *self, GridPosition cell)
{
  if (MIN(cell.row, cell.column) < 1 || MAX(cell.row, cell.column) > type_count(self))
    return false;
  self->chosen = cell;
  gtk_widget_queue_draw(self->area);
  g_signal_emit(self, chosen_signal, 0);
  return true;
}

static void choose_first_rule(MatrixGrid *self, const CaromScenario *scenario)
{
  enum { MOST_SEARCHED = 16 };
  CaromType last = MIN(type_count(self), MOST_SEARCHED);
  for (CaromType row = 1; row <= last; row++)
    for (CaromType column = row; column <= last; column++) {
      g_autoptr(GArray) matches = carom_scenario_cell(scenario, row, column);
      if (matches->len > 0 && choose(self, (GridPosition){row, column}))
        return;
    }
  choose(self, (GridPosition){1, 1});
}

static void on_pressed(MatrixGrid *self, int presses, double x, double y)
{
  gtk_widget_grab_focus(self->area);
  if (x >= self->header && y >= self->header)
    choose(self, (GridPosition){
                     first_in_view(self->down) + (CaromType)((y - self->header) / self->side),
                     first_in_view(self->across) + (CaromType)((x - self->header) / self->side)});
}

static gboolean on_key(MatrixGrid *self, guint keyval)
{
  GridPosition cell = self->chosen;
  cell.row += (keyval == GDK_KEY_Down) - (keyval == GDK_KEY_Up);
  cell.column += (keyval == GDK_KEY_Right) - (keyval == GDK_KEY_Left);
  if ((cell.row == self->chosen.row && cell.column == self->chosen.column) || !choose(self, cell))
    return GDK_EVENT_PROPAGATE;
  gtk_adjustment_clamp_page(self->down, cell.row - 1, cell.row);
  gtk_adjustment_clamp_page(self->across, cell.column - 1, cell.column);
  return GDK_EVENT_STOP;
}

static gboolean on_scroll(MatrixGrid *self, double dx, double dy)
{
  gtk_adjustment_set_value(self->across, gtk_adjustment_get_value(self->across) + dx);
  gtk_adjustment_set_value(self->down, gtk_adjustment_get_value(self->down) + dy);
  return GDK_EVENT_STOP;
}

static void on_scrolled(MatrixGrid *self)
{
  gtk_widget_queue_draw(self->area);
}

/* ---- The widget ------------------------------------------------------------------------------ */

static void matrix_grid_refresh(Panel *panel, RunState *state, bool new_scenario)
{
  MatrixGrid *self = VIEW_MATRIX_GRID(panel);
  if (new_scenario) {
    measure_header(self);
    lay_out(self);
    if (!choose(self, self->chosen))
      choose_first_rule(self, state->scenario);
  }
  gtk_widget_queue_draw(self->area);
}

static void matrix_grid_class_init(MatrixGridClass *class)
{
  VIEW_PANEL_CLASS(class)->refresh = matrix_grid_refresh;
  chosen_signal = g_signal_new("chosen", VIEW_TYPE_MATRIX_GRID, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 0);

  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class, RESOURCE_PATH "matrix-grid.ui");
  gtk_widget_class_bind_template_child(widget_class, MatrixGrid, area);
  gtk_widget_class_bind_template_child(widget_class, MatrixGrid, across);
  gtk_widget_class_bind_template_child(widget_class, MatrixGrid, down);
  gtk_widget_class_bind_template_child(widget_class, MatrixGrid, across_bar);
  gtk_widget_class_bind_template_child(widget_class, MatrixGrid, down_bar);
  gtk_widget_class_bind_template_callback(widget_class, on_resize);
  gtk_widget_class_bind_template_callback(widget_class, on_pressed);
  gtk_widget_class_bind_template_callback(widget_class, on_key);
  gtk_widget_class_bind_template_callback(widget_class, on_scroll);
  gtk_widget_class_bind_template_callback(widget_class, on_scrolled);
}

static void matrix_grid_init(MatrixGrid *self)
{
  self->side = LEAST_CELL;
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->area), draw, self, NULL);
}
