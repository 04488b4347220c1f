/* The real window when it is narrow, or has too much to show. */
#include <string.h>

#include "driver.h"

static graphene_rect_t bounds_of(const char *id)
{
  graphene_rect_t bounds;
  g_assert_true(gtk_widget_compute_bounds(find(id, 0), GTK_WIDGET(window), &bounds));
  return bounds;
}

static void test_it_fits_beside_an_editor(void)
{
  static const char *const parts[] = {"canvas", "coordinates", "speed", "tabs", "changes"};
  open_window(range_source(NULL, NULL));
  act("try(('ticks', '99'))");
  resize_window(500, 700);
  WAIT_UNTIL(bounds_of("tabs").origin.y > bounds_of("transport").origin.y);
  settle();

  int width = gtk_widget_get_width(GTK_WIDGET(window));
  g_assert_cmpint(width, <=, 500);
  for (size_t i = 0; i < G_N_ELEMENTS(parts); i++) {
    graphene_rect_t part = bounds_of(parts[i]);
    g_assert_cmpfloat(part.origin.x + part.size.width, <=, width);
    g_assert_cmpfloat(part.origin.y + part.size.height, <=, 700);
  }

  resize_window(1100, 700);
  WAIT_UNTIL(bounds_of("tabs").origin.y < bounds_of("transport").origin.y);
  close_window();
}

static void test_the_banner_moves_nothing(void)
{
  static const char *const parts[] = {"canvas", "play", "tabs", "entry"};
  graphene_rect_t before[G_N_ELEMENTS(parts)];
  open_window(range_source(NULL, NULL));
  act("panel('rules')");
  for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
    before[i] = bounds_of(parts[i]);

  act("try(('rules.strike.with.max-hits', 'many'))");
  assert_shows("taken back");
  for (size_t i = 0; i < G_N_ELEMENTS(parts); i++) {
    graphene_rect_t now = bounds_of(parts[i]);
    g_assert_true(graphene_rect_equal(&now, &before[i]));
  }
  close_window();
}

/* One dies in each tick, and 200 more at tick 150. */
static void test_many_deaths_make_a_curve(void)
{
  write_file("range.yaml",
             "ticks: 200\n"
             "types: {fly: {shape: {circle: 1}, lifetime: 1}}\n"
             "objects: [{type: fly, lifetime: 150, grid: {columns: 200, rows: 1, step: [3, 0]}}]\n"
             "script: [{tick: 1, every: 1, spawn: {type: fly}}]\n");
  open_window(range_source(NULL, NULL));
  act("seek-end");
  GtkWidget *marks = find("marks", 0);
  int width = gtk_widget_get_width(marks), high = 0;
  for (int x = 0; x < width; x++) {
    if (is_mostly(RED, color_at(marks, x, 2))) {
      g_assert_cmpfloat_with_epsilon((double)x / width, 0.73, 0.08);
      high++;
    }
  }
  g_assert_cmpint(high, >, 0);
  close_window();
}

static int count_widgets(GtkWidget *widget)
{
  int count = 1;
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
       child = gtk_widget_get_next_sibling(child))
    count += count_widgets(child);
  return count;
}

/* It is the widgets that would take the time. */
static void test_thousands_of_props_can_be_searched(void)
{
  g_autoptr(GString) props = g_string_new(NULL);
  for (int i = 0; i < 2000; i++)
    g_string_append_printf(props, "p%d: %d.5, ", i, i);
  edit_range("fuel: 2.5", props->str);
  open_window(range_source(NULL, NULL));
  click_object(CART);
  settle();
  assert_shows("and 1976 more props");
  g_assert_cmpint(count_widgets(find("object", 0)), <, 200);
  click(find("prop_filter", 0));
  xdotool("type p1999");
  assert_shows("1999.5");

  act("panel('tune')");
  g_assert_cmpint(count_widgets(find("tune", 0)), <, 2000);
  click(find("filter", 0));
  xdotool("type p1999");
  assert_shows("props.p1999");
  close_window();
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  add_test("/layout/narrow", test_it_fits_beside_an_editor);
  add_test("/layout/banner", test_the_banner_moves_nothing);
  add_test("/layout/deaths", test_many_deaths_make_a_curve);
  add_test("/layout/props", test_thousands_of_props_can_be_searched);

  driver_start();
  int status = g_test_run();
  driver_stop();
  return status;
}
