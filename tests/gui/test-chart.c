/* The chart of measures, in the real window. */
#include "driver.h"

/* Where the plot lies in the chart, while its labels are short. */
enum { LEFT = 40, RIGHT = 24, LEGEND_Y = 16, PLOT_TOP = 28, PLOT_BOTTOM = 113, LAST_TICK = 200 };

static double x_of(GtkWidget *chart, double tick)
{
  return LEFT + (gtk_widget_get_width(chart) - LEFT - RIGHT) * tick / LAST_TICK;
}

/* The highest row at a tick that is in the first line's blue, or 0. */
static int blue_row(GtkWidget *chart, double tick)
{
  for (int y = PLOT_TOP; y <= PLOT_BOTTOM; y++) {
    uint32_t color = color_at(chart, x_of(chart, tick), y);
    if ((int)(color & 0xff) - (int)(color >> 16) > 0x40)
      return y;
  }
  return 0;
}

static void test_a_click_or_a_drag_goes_to_a_tick(void)
{
  open_window(range_source("measure={'<b>&life': 'sum(target, health)', three: 3}", NULL));
  GtkWidget *chart = find("chart", 0);
  WAIT_UNTIL(gtk_widget_get_height(chart) > 0);
  settle();
  g_assert_cmpint(blue_row(chart, 20), ==, 0);

  click_at(chart, x_of(chart, 60), 70);
  g_assert_cmpint(settle()->tick, ==, 60);
  g_assert_cmpfloat(gtk_range_get_value(find("timeline", 0)), ==, 60);
  WAIT_UNTIL(blue_row(chart, 55) > blue_row(chart, 20) + 10);
  g_assert_cmpint(blue_row(chart, 20), >, 0);
  g_assert_cmpint(blue_row(chart, 65), ==, 0);

  xdotool("mousedown 1 mousemove_relative -- %.0f 0 mouseup 1", x_of(chart, 30) - x_of(chart, 60));
  const RunState *state = settle();
  g_assert_cmpint(state->tick, ==, 30);
  g_assert_cmpint(state->series->last_tick, ==, 60);
  g_assert_cmpfloat(series_line(state->series, 0)->now, ==, 2);

  click_at(chart, LEFT + 10, LEGEND_Y);
  WAIT_UNTIL(blue_row(chart, 20) == 0);
  g_assert_cmpint(settle()->tick, ==, 30);
  click_at(chart, LEFT + 10, LEGEND_Y);
  WAIT_UNTIL(blue_row(chart, 20) > 0);

  act("restart");
  act("stop");
  g_assert_cmpint(settle()->series->last_tick, ==, settle()->tick);
  close_window();
}

static void test_without_measure_it_opens_when_asked(void)
{
  open_window(range_source(NULL, NULL));
  GtkWidget *chart = find("chart", 0);
  g_assert_cmpint(gtk_widget_get_height(chart), ==, 0);
  xdotool("key ctrl+m End");
  WAIT_UNTIL(gtk_widget_get_height(chart) > 0);

  const Series *series = settle()->series;
  g_assert_cmpuint(series->lines->len, ==, 3);
  g_assert_cmpstr(series_line(series, 0)->name, ==, "shot");
  g_assert_cmpfloat(series_line(series, 2)->now, ==, 50);
  WAIT_UNTIL(blue_row(chart, 20) > 0);
  close_window();
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  add_test("/chart/seeking", test_a_click_or_a_drag_goes_to_a_tick);
  add_test("/chart/opening", test_without_measure_it_opens_when_asked);

  driver_start();
  int status = g_test_run();
  driver_stop();
  return status;
}
