#include "plot/heat-map.h"

#include <math.h>

static const double LABEL_GAP = 7, BAR_GAP = 12, BAR_WIDTH = 12, LABEL_HEIGHT = 15;

enum { LABEL_DIGITS = 12, CELL_DIGITS = 3, SCALE_STEPS = 5 };

/* Samples of viridis, whose lightness rises evenly, so that it reads in grey and to every eye. */
static const CaromColor ramp[] = {0x440154, 0x472d7b, 0x3b528b, 0x2c728e, 0x21918c,
                                  0x28ae80, 0x5ec962, 0xaddc30, 0xfde725};

enum { LAST_STOP = G_N_ELEMENTS(ramp) - 1 };

static size_t cell_count(const HeatMap *map)
{
  return (size_t)map->columns->len * map->rows->len;
}

HeatMap *heat_map_new(GArray *columns, GArray *rows)
{
  HeatMap *map = g_new(HeatMap, 1);

  *map = (HeatMap){g_array_ref(columns), g_array_ref(rows)};
  map->values = g_new(double, cell_count(map));
  for (size_t i = 0; i < cell_count(map); i++)
    map->values[i] = NAN;
  return map;
}

void heat_map_free(HeatMap *map)
{
  g_array_unref(map->columns);
  g_array_unref(map->rows);
  g_free(map->values);
  g_free(map);
}

void heat_map_fit(HeatMap *map)
{
  Span span = SPAN_EMPTY;

  for (size_t i = 0; i < cell_count(map); i++)
    span_add(&span, map->values[i]);
  map->scale = axis_around(span, SCALE_STEPS, false);
}

static char *label_of(char buffer[CAROM_NUMBER_SIZE], const GArray *numbers, guint index)
{
  return axis_format(buffer, g_array_index(numbers, double, index), LABEL_DIGITS);
}

static double widest_label(Pen pen, const GArray *numbers)
{
  char label[CAROM_NUMBER_SIZE];
  double widest = 0;

  for (guint i = 0; i < numbers->len; i++)
    widest = fmax(widest, pen_text_width(pen, TEXT_TICK, label_of(label, numbers, i)));
  return ceil(widest);
}

double heat_map_left(Pen pen, const HeatMap *map)
{
  return widest_label(pen, map->rows) + LABEL_GAP;
}

double heat_map_right(Pen pen, const HeatMap *map)
{
  return BAR_GAP + BAR_WIDTH + chart_axis_width(pen, &map->scale);
}

static CaromColor color_at(double share)
{
  double along = CLAMP(share, 0, 1) * LAST_STOP;
  int stop = MIN((int)along, LAST_STOP - 1);
  CaromColor color = 0;

  for (int shift = 0; shift < 24; shift += 8) {
    double from = ramp[stop] >> shift & 0xff, to = ramp[stop + 1] >> shift & 0xff;

    color |= (CaromColor)lround(from + (to - from) * (along - stop)) << shift;
  }
  return color;
}

/* On whole units, so that no seam shows between two cells. */
static Rect cell_at(const HeatMap *map, Rect area, size_t index)
{
  size_t row = index / map->columns->len, column = index % map->columns->len;
  double width = area.width / map->columns->len, height = area.height / map->rows->len;
  double left = round((double)column * width), right = round((double)(column + 1) * width);
  double low = round((double)row * height), high = round((double)(row + 1) * height);

  return (Rect){area.x + left, area.y + area.height - high, right - left, high - low};
}

static bool numbers_fit(Pen pen, const HeatMap *map, Rect area)
{
  double room = area.width / map->columns->len - 3;
  char number[CAROM_NUMBER_SIZE];
  bool fit = area.height / map->rows->len >= LABEL_HEIGHT;

  for (size_t i = 0; fit && i < cell_count(map); i++)
    fit = isnan(map->values[i]) ||
          pen_text_width(pen, TEXT_TICK, axis_format(number, map->values[i], CELL_DIGITS)) <= room;
  return fit;
}

static void paint_cells(Pen pen, const HeatMap *map, Rect area)
{
  static const ChartTheme on_dark = {.faint_ink = 0xffffffff}, on_light = {.faint_ink = 0xff000000};
  bool numbered = numbers_fit(pen, map, area);
  char number[CAROM_NUMBER_SIZE];

  for (size_t i = 0; i < cell_count(map); i++) {
    Rect cell = cell_at(map, area, i);
    double value = map->values[i], share = axis_share(&map->scale, value);

    pen_fill(pen, isnan(value) ? pen.theme->grid : color_at(share), cell);
    if (numbered && !isnan(value))
      pen_write((Pen){pen.cr, share < 0.5 ? &on_dark : &on_light}, TEXT_TICK,
                (CaromVec){cell.x + cell.width / 2, cell.y + cell.height / 2}, 0.5, INFINITY,
                axis_format(number, value, CELL_DIGITS));
  }
}

/* The least of 1, 2, 5, 10, 20 and so on that is at least `cells`. */
static guint round_stride(double cells)
{
  guint stride = 1;

  for (int i = 0; stride < cells; i++)
    stride = i % 3 == 1 ? stride / 2 * 5 : stride * 2;
  return stride;
}

/* Where to begin so that, of evenly spaced numbers, the round ones are labelled. */
static guint first_labelled(const GArray *numbers, guint stride)
{
  const double *all = &g_array_index(numbers, double, 0);

  for (guint i = 0; stride > 1 && i < MIN(stride, numbers->len); i++) {
    double steps = all[i] / ((all[1] - all[0]) * stride);

    if (fabs(steps - round(steps)) < 1e-6)
      return i;
  }
  return 0;
}

/* Where they would crowd, only every so many are written. */
static void paint_labels(Pen pen, const HeatMap *map, Rect area)
{
  double width = area.width / map->columns->len, height = area.height / map->rows->len;
  guint across = round_stride((widest_label(pen, map->columns) + LABEL_GAP) / width);
  guint up = round_stride(LABEL_HEIGHT / height);
  double bottom = area.y + area.height;
  char label[CAROM_NUMBER_SIZE];

  for (guint i = first_labelled(map->columns, across); i < map->columns->len; i += across) {
    double x = area.x + (i + 0.5) * width;

    pen_fill(pen, pen.theme->faint_ink, (Rect){round(x - 0.5), bottom, 1, 4});
    pen_write(pen, TEXT_TICK, (CaromVec){x, bottom + CHART_ROW * 0.65}, 0.5, INFINITY,
              label_of(label, map->columns, i));
  }
  for (guint i = first_labelled(map->rows, up); i < map->rows->len; i += up) {
    double y = bottom - (i + 0.5) * height;

    pen_fill(pen, pen.theme->faint_ink, (Rect){area.x - 4, round(y - 0.5), 4, 1});
    pen_write(pen, TEXT_TICK, (CaromVec){area.x - LABEL_GAP, y}, 1, INFINITY,
              label_of(label, map->rows, i));
  }
}

static void paint_scale(Pen pen, const Axis *scale, Rect bar)
{
  double ticks[AXIS_MOST_TICKS], bottom = bar.y + bar.height, right = bar.x + bar.width;
  cairo_pattern_t *colors = cairo_pattern_create_linear(0, bottom, 0, bar.y);
  char label[CAROM_NUMBER_SIZE];

  for (int i = 0; i <= LAST_STOP; i++)
    cairo_pattern_add_color_stop_rgb(colors, (double)i / LAST_STOP, (ramp[i] >> 16) / 255.0,
                                     (ramp[i] >> 8 & 0xff) / 255.0, (ramp[i] & 0xff) / 255.0);
  cairo_set_source(pen.cr, colors);
  cairo_rectangle(pen.cr, bar.x, bar.y, bar.width, bar.height);
  cairo_fill(pen.cr);
  cairo_pattern_destroy(colors);

  for (unsigned i = 0, count = axis_ticks(scale, ticks); i < count; i++) {
    double y = round(bottom - 1 - (bar.height - 1) * axis_share(scale, ticks[i]));

    pen_fill(pen, pen.theme->faint_ink, (Rect){right, y, 4, 1});
    pen_write(pen, TEXT_TICK, (CaromVec){right + LABEL_GAP, y + 0.5}, 0, INFINITY,
              axis_format(label, ticks[i], LABEL_DIGITS));
  }
}

void heat_map_paint(Pen pen, const HeatMap *map, Rect area)
{
  paint_cells(pen, map, area);
  paint_labels(pen, map, area);
  paint_scale(pen, &map->scale,
              (Rect){area.x + area.width + BAR_GAP, area.y, BAR_WIDTH, area.height});
}
