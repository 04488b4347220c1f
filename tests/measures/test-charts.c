/* What charts are made from: series and axes. */
#include "cli/shared/chart/axis.h"
#include "cli/shared/chart/series.h"

#include <math.h>

#define ROCK "ticks: 1e6\ntypes: {rock: {shape: {circle: 1}}, dust: {shape: {circle: 1}}}\n"

typedef struct {
  CaromWorld *world;
  Series *series;
} Play;

static Play play_new(const char *text)
{
  g_autoptr(CaromRegistry) registry = carom_registry_new();
  g_autoptr(GError) error = NULL;
  CaromWorld *world = carom_world_parse(text, registry, &error);

  g_assert_no_error(error);
  return (Play){world, series_new(carom_world_scenario(world))};
}

static void play_clear(Play *play)
{
  series_free(play->series);
  carom_world_free(play->world);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Play, play_clear)

static void play_to(Play *play, int64_t tick)
{
  do
    series_add(play->series, play->world);
  while (carom_world_tick(play->world) < tick && carom_world_step(play->world, NULL));
}

static void assert_points(const Play *play, guint line, const char *expected)
{
  const GArray *points = series_line(play->series, line)->points;
  g_autoptr(GString) text = g_string_new(NULL);

  for (guint i = 0; i < points->len; i++)
    g_string_append_printf(text, "%s%g:%g", i ? " " : "", g_array_index(points, CaromVec, i).x,
                           g_array_index(points, CaromVec, i).y);
  g_assert_cmpstr(text->str, ==, expected);
}

static void test_a_long_run_keeps_its_peaks(void)
{
  g_auto(Play) play = play_new(ROCK "measure: {saw: 'tick % 7 + 50 * (tick == 777) - "
                                    "50 * (tick == 9001)', flat: 3}");
  unsigned peaks = 0;

  play_to(&play, 20000);
  assert_points(&play, 1, "0:3 20000:3");

  const GArray *array = series_line(play.series, 0)->points;
  const CaromVec *points = &g_array_index(array, CaromVec, 0);

  g_assert_cmpuint(array->len, <, 4096);
  for (guint i = 1; i < array->len; i++) {
    g_assert_cmpfloat(points[i].x, >, points[i - 1].x);
    g_assert_cmpfloat(points[i].x - points[i - 1].x, <=, 64);
    peaks +=
        (points[i].x == 777 && points[i].y == 50) || (points[i].x == 9001 && points[i].y == -44);
  }
  g_assert_cmpuint(peaks, ==, 2);
}

static void test_going_back(void)
{
  g_auto(Play) play = play_new(ROCK "objects: [{type: rock}]");

  play_to(&play, 4);

  g_autoptr(CaromSnapshot) fourth = carom_world_snapshot(play.world);

  play_to(&play, 6);
  carom_world_spawn(play.world, "rock", 0, 0);
  play_to(&play, 9);
  carom_world_restore(play.world, fourth);
  play_to(&play, 4);
  series_read(play.series, play.world);
  assert_points(&play, 0, "0:1 6:1 7:2 9:2");
  g_assert_cmpfloat(series_line(play.series, 0)->now, ==, 1);

  series_cut(play.series, 4);
  carom_world_spawn(play.world, "dust", 0, 0);
  play_to(&play, 5);
  assert_points(&play, 0, "0:1 5:1");
  assert_points(&play, 1, "0:0 4:0 5:1");

  g_autoptr(Series) changed = series_excerpt(play.series, 2);

  g_assert_cmpuint(changed->lines->len, ==, 1);
  g_assert_cmpstr(series_line(changed, 0)->name, ==, "dust");
}

static void assert_ticks(Axis axis, const char *expected)
{
  g_autoptr(GString) text = g_string_new(NULL);
  double ticks[AXIS_MOST_TICKS];
  char label[CAROM_NUMBER_SIZE];

  for (unsigned i = 0, count = axis_ticks(&axis, ticks); i < count; i++)
    g_string_append_printf(text, "%s%s", i ? " " : "", axis_format(label, ticks[i], 12));
  g_assert_cmpstr(text->str, ==, expected);
}

static void test_ticks_are_round(void)
{
  assert_ticks(axis_around((Span){3, 297}, 5, true), "0 50 100 150 200 250 300");
  assert_ticks(axis_around((Span){0, 1}, 5, true), "0 1");
  assert_ticks(axis_around((Span){-0.3, 0.3}, 5, false), "-0.3 -0.2 -0.1 0 0.1 0.2 0.3");
  assert_ticks(axis_around((Span){1000.1, 1000.4}, 3, false), "1000.1 1000.2 1000.3 1000.4");
  assert_ticks(axis_over((Span){0, 2110}, 7, true), "0 500 1000 1500 2000");
  assert_ticks(axis_logarithmic((Span){0.02, 100}, 5), "0.01 0.1 1 10 100");
}

static void test_any_span_has_an_axis(void)
{
  assert_ticks(axis_around(SPAN_EMPTY, 2, false), "0 0.5 1");
  assert_ticks(axis_around((Span){0, 0}, 2, false), "0 0.5 1");
  assert_ticks(axis_around((Span){-4, -4}, 2, false), "-4 -2 0");
  assert_ticks(axis_around((Span){1e15, 1e15 + 1}, 2, false), "0 5e+14 1e+15");
  assert_ticks(axis_around((Span){-1.7e308, 1.7e308}, 2, false), "-1e+300 0 1e+300");
  assert_ticks(axis_around((Span){0, 5e-324}, 2, false), "0 0.5 1");
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/series/a-long-run-keeps-its-peaks", test_a_long_run_keeps_its_peaks);
  g_test_add_func("/series/going-back", test_going_back);
  g_test_add_func("/axis/ticks-are-round", test_ticks_are_round);
  g_test_add_func("/axis/any-span-has-an-axis", test_any_span_has_an_axis);
  return g_test_run();
}
