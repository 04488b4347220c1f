/* Tiles that touch are one wall. */
#include "studio.h"

#include <math.h>

#define TILE "tile: {shape: {box: [16, 16]}, color: '#e04030'}"

/* How many pixels of a square about the middle differ from the one there. */
static int blemishes(const Studio *studio, int reach)
{
  int count = 0, middle = SIDE / 2;

  for (int y = middle - reach; y < middle + reach; y++)
    for (int x = middle - reach; x < middle + reach; x++)
      count += studio_pixel(studio, x, y) != studio_pixel(studio, middle, middle);
  return count;
}

/* The objects must cover the square of a half-width about the camera's centre. */
static void assert_seamless(Studio *studio, double half_width)
{
  for (CaromTheme theme = CAROM_THEME_DARK; theme <= CAROM_THEME_DOTS; theme++)
    for (int step = 0; step < 14; step++) {
      double zoom = 10 / half_width * pow(step < 10 ? 1.7 : 3.1, step);

      g_test_message("theme %d, zoom %g", theme, zoom);
      studio->style.theme = theme;
      studio->camera.zoom = zoom;
      studio_paint(studio, 0.4);
      g_assert_cmpint(blemishes(studio, (int)MIN(half_width * zoom - 3, SIDE / 2.0)), ==, 0);
      if (theme != CAROM_THEME_DOTS)
        g_assert_cmphex(studio_pixel(studio, 100, 100), !=, carom_theme_background(theme));
    }
}

static void test_any_zoom_and_any_count(void)
{
  for (int side = 6; side <= 60; side *= 10) {
    g_auto(Studio) studio = studio_new(
        "types: {" TILE "}\n"
        "objects: [{type: tile, at: [8, 8], grid: {columns: %d, rows: %d, step: [16, 16]}}]",
        side, side);

    studio.camera.centre = (CaromVec){side * 8, side * 8};
    assert_seamless(&studio, side * 8);
  }
}

/* Two slopes, a turned tile, and a slab whose side is shared by two others. */
static void test_slopes_turns_and_unequal_sizes(void)
{
  g_auto(Studio) studio =
      studio_new("types:\n  " TILE "\n"
                 "  slope: {shape: {polygon: [[-8, 8], [8, 8], [8, -8]]}, color: '#e04030'}\n"
                 "  slab: {shape: {box: [32, 16]}, color: '#e04030'}\n"
                 "objects: [{type: slope, at: [-8, -8]}, {type: slope, at: [-8, -8], angle: 180},\n"
                 "  {type: tile, at: [8, -8], angle: 270}, {type: slab, at: [0, 8]}]");

  studio.camera.centre = (CaromVec){0, 0};
  assert_seamless(&studio, 16);
}

static void test_a_moving_platform(void)
{
  g_auto(Studio) studio = studio_new("types: {" TILE "}\n"
                                     "objects: [{type: tile, at: [0.1, 0.3], velocity: [0.7, 0.1],"
                                     " grid: {columns: 2, rows: 2, step: [16, 16]}}]");

  studio_step(&studio, 1);
  studio.camera.centre = (CaromVec){8.1 + 0.28, 8.3 + 0.04};
  assert_seamless(&studio, 16);
}

static void test_a_wall_keeps_its_outline_and_its_holes(void)
{
  g_auto(Studio) studio =
      studio_new("types: {tile: {shape: {box: [40, 40]}, color: '#e04030'}}\n"
                 "objects: [{map: {cell: [40, 40], legend: {x: tile}, rows: \"xxx\\nx.x\\nxxx\"},"
                 " at: [10.5, 10.5]}]");

  studio_paint(&studio, 1);
  g_assert_cmphex(studio_pixel(&studio, 10, 70), ==, 0xffe04030);
  g_assert_cmphex(studio_pixel(&studio, 50, 70), ==, 0xffe04030);
  g_assert_cmphex(studio_pixel(&studio, 70, 70), ==, carom_theme_background(CAROM_THEME_DARK));
  g_assert_cmphex(studio_pixel(&studio, 50, 30), ==, studio_pixel(&studio, 30, 30));
}

static void test_crates_stay_apart(void)
{
  g_auto(Studio) studio =
      studio_new("types: {crate: {shape: {box: [40, 40]}, color: '#e04030'}}\n"
                 "rules: [{between: [crate, crate], use: bounce}]\n"
                 "objects: [{type: crate, at: [30.5, 30]}, {type: crate, at: [70.5, 30]}]");

  studio_paint(&studio, 1);
  g_assert_cmphex(studio_pixel(&studio, 50, 30), ==, 0xffe04030);
  g_assert_cmphex(studio_pixel(&studio, 30, 30), !=, 0xffe04030);
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/tiles/zooms", test_any_zoom_and_any_count);
  g_test_add_func("/tiles/shapes", test_slopes_turns_and_unequal_sizes);
  g_test_add_func("/tiles/moving", test_a_moving_platform);
  g_test_add_func("/tiles/outline", test_a_wall_keeps_its_outline_and_its_holes);
  g_test_add_func("/tiles/crates", test_crates_stay_apart);
  return g_test_run();
}
