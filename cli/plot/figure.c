#include "plot/figure.h"

#include <math.h>

static const double MARGIN = 22, TITLE = 28, NOTE = 18, GAP = 14, COLUMN_GAP = 24;

/* What half of the last label of an x axis may need. */
static const double OVERHANG = 14;

typedef struct {
  const Figure *figure;
  unsigned across;
  CaromVec area;      /* of each panel, inside its axes */
  double left, right; /* beside that */
} Layout;

Figure figure_new(const char *title, bool stacked)
{
  return (Figure){g_strdup(title), g_ptr_array_new_with_free_func(g_free), .stacked = stacked};
}

void figure_clear(Figure *figure)
{
  for (FigurePanel *panel = figure->panels; panel < figure->panels + figure->count; panel++) {
    g_free(panel->caption);
    g_free(panel->x_label);
    g_free(panel->y_label);
    chart_clear(&panel->chart);
    g_clear_pointer(&panel->heat_map, heat_map_free);
  }
  g_ptr_array_unref(figure->notes);
  g_free(figure->title);
}

void figure_note(Figure *figure, const char *format, ...)
{
  va_list arguments;

  va_start(arguments, format);
  g_ptr_array_add(figure->notes, g_strdup_vprintf(format, arguments));
  va_end(arguments);
}

FigurePanel *figure_add(Figure *figure, const char *x_label, const char *y_label)
{
  if (figure->count == FIGURE_MOST_PANELS)
    return NULL;
  figure->panels[figure->count] =
      (FigurePanel){NULL, g_strdup(x_label), g_strdup(y_label), chart_new()};
  return &figure->panels[figure->count++];
}

/* ---- Laying out ------------------------------------------------------------------------------ */

static Layout lay_out(Pen pen, const Figure *figure)
{
  unsigned count = figure->count;
  Layout layout = {figure, 1, {600, count > 2 ? 150 : count == 2 ? 200 : 320}, 0, OVERHANG};

  if (!figure->stacked && count > 1) {
    layout.across = count == 2 || count == 4 ? 2 : 3;
    layout.area = (CaromVec){300, figure->panels[0].heat_map ? 230 : 180};
  }
  for (const FigurePanel *panel = figure->panels; panel < figure->panels + count; panel++) {
    const HeatMap *map = panel->heat_map;
    double labels = map ? heat_map_left(pen, map) : chart_axis_width(pen, &panel->chart.y);

    layout.left = fmax(layout.left, CHART_ROW + 2 + labels);
    layout.right = fmax(layout.right, map ? heat_map_right(pen, map) : 0);
  }
  return layout;
}

static double column_width(const Layout *layout)
{
  return layout->left + layout->area.x + layout->right;
}

static double inner_width(const Layout *layout)
{
  return layout->across * (column_width(layout) + COLUMN_GAP) - COLUMN_GAP;
}

/* ---- Painting: each of these returns the height that it took --------------------------------- */

static double paint_legend(Pen pen, const Chart *chart, Rect room)
{
  g_autofree Rect *places = g_new(Rect, chart->lines->len);
  double height = chart_place_legend(pen, chart, room, places);

  for (guint i = 0; i < chart->lines->len; i++)
    chart_paint_entry(pen, chart_line(chart, i), places[i]);
  return height + 6;
}

static double paint_heading(Pen pen, const Layout *layout)
{
  const Figure *figure = layout->figure;
  double width = inner_width(layout), y = MARGIN + TITLE;

  pen_write(pen, TEXT_TITLE, (CaromVec){MARGIN, MARGIN + 8}, 0, width, figure->title);
  for (guint i = 0; i < figure->notes->len; i++) {
    pen_write(pen, TEXT_NOTE, (CaromVec){MARGIN, y + 3}, 0, width, figure->notes->pdata[i]);
    y += NOTE;
  }
  return y + GAP / 2;
}

static double paint_panel(Pen pen, const Layout *layout, unsigned index, CaromVec corner)
{
  const Figure *figure = layout->figure;
  const FigurePanel *panel = &figure->panels[index];
  Rect area = {corner.x + layout->left, corner.y, layout->area.x, layout->area.y};

  if (panel->caption) {
    pen_write(pen, TEXT_CAPTION, (CaromVec){area.x, area.y + 8}, 0, area.width, panel->caption);
    area.y += CHART_ROW + 4;
  }
  if (panel->has_legend)
    area.y += paint_legend(pen, &panel->chart, area);
  if (panel->heat_map)
    heat_map_paint(pen, panel->heat_map, area);
  else
    chart_paint(pen, &panel->chart, area);
  pen_write_upward(pen, TEXT_LABEL, (CaromVec){corner.x + 7, area.y + area.height / 2},
                   area.height + CHART_ROW, panel->y_label);

  double bottom = area.y + area.height + CHART_ROW;

  if (figure->stacked && index + 1 < figure->count)
    return bottom - corner.y;
  pen_write(pen, TEXT_LABEL, (CaromVec){area.x + area.width / 2, bottom + 12}, 0.5, area.width,
            panel->x_label);
  return bottom + CHART_ROW - corner.y;
}

static double paint_figure(Pen pen, const Layout *layout)
{
  double top = paint_heading(pen, layout), bottom = top;

  for (unsigned i = 0; i < layout->figure->count; i++) {
    unsigned column = i % layout->across;

    top = column == 0 && i > 0 ? bottom + GAP : top;

    CaromVec corner = {MARGIN + column * (column_width(layout) + COLUMN_GAP), top};

    bottom = fmax(bottom, top + paint_panel(pen, layout, i, corner));
  }
  return bottom + MARGIN - 4;
}

static void paint_page(Pen pen, const void *layout)
{
  paint_figure(pen, layout);
}

bool figure_write(const Figure *figure, PlotFormat format, Output *output, GError **error)
{
  Pen scratch = page_scratch_pen();
  Layout layout = lay_out(scratch, figure);
  CaromVec size = {inner_width(&layout) + 2 * MARGIN, paint_figure(scratch, &layout)};

  cairo_destroy(scratch.cr);
  return page_write(output, format, size, paint_page, &layout, error);
}
