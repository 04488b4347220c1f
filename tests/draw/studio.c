#include "studio.h"

#include <math.h>

#define CLEAR_CONTRAST 30

typedef struct {
  const char *look;
} Wear;

static void put_on(CaromCall *call)
{
  carom_mark(call, call->self, ((const Wear *)call->params)->look, INFINITY);
}

/* clang-format off */
CAROM_PLUGIN(wear,
  .help = "Marks its subjects with a look",
  .forms = CAROM_FOR,
  .born = put_on,
  CAROM_PARAMS(Wear, CAROM_TEXT(Wear, look, CAROM_REQUIRED, CAROM_NO_ROLE, "The look")));
/* clang-format on */

Studio studio_new(const char *format, ...)
{
  g_autoptr(CaromRegistry) plugins = carom_registry_new();
  g_autoptr(GError) error = NULL;
  va_list values;

  va_start(values, format);
  g_autofree char *text = g_strdup_vprintf(format, values);
  va_end(values);

  g_assert_true(carom_registry_add(plugins, &carom_plugin_wear, NULL, NULL));

  Studio studio = {
      .world = carom_world_parse(text, plugins, &error),
      .camera = {.width = SIDE, .height = SIDE, .centre = {SIDE / 2.0, SIDE / 2.0}, .zoom = 1},
      .style = {.show = CAROM_SHOW_DEFAULT},
  };

  g_assert_no_error(error);
  studio.recorder = carom_recorder_new(studio.world, EVERYTHING);
  studio.frame = carom_recorder_capture(studio.recorder);
  return studio;
}

void studio_clear(Studio *studio)
{
  g_clear_pointer(&studio->recorder, carom_recorder_free);
  g_clear_pointer(&studio->world, carom_world_free);
  g_clear_pointer(&studio->frame, carom_frame_unref);
  g_clear_pointer(&studio->image, cairo_surface_destroy);
}

void studio_step(Studio *studio, int ticks)
{
  g_autoptr(GError) error = NULL;

  for (int i = 0; i < ticks; i++) {
    gboolean stepped = carom_world_step(studio->world, &error);

    g_assert_no_error(error);
    g_assert_true(stepped);
    carom_frame_unref(studio->frame);
    studio->frame = carom_recorder_capture(studio->recorder);
  }
}

void studio_look(Studio *studio, CaromId follow)
{
  carom_recorder_set_view(studio->recorder, &studio->camera, follow);
  carom_frame_unref(studio->frame);
  studio->frame = carom_recorder_capture(studio->recorder);
}

void studio_paint(Studio *studio, double fraction)
{
  g_clear_pointer(&studio->image, cairo_surface_destroy);
  studio->image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, SIDE, SIDE);

  cairo_t *cr = cairo_create(studio->image);

  carom_paint(cr, studio->frame, fraction, &studio->camera, &studio->style);
  g_assert_cmpstr(cairo_status_to_string(cairo_status(cr)), ==,
                  cairo_status_to_string(CAIRO_STATUS_SUCCESS));
  cairo_destroy(cr);
  cairo_surface_flush(studio->image);
}

CaromColor studio_pixel(const Studio *studio, int x, int y)
{
  return ((const uint32_t *)cairo_image_surface_get_data(studio->image))[y * SIDE + x];
}

static int luma(CaromColor color)
{
  return (int)(3 * (color >> 16 & 0xff) + 6 * (color >> 8 & 0xff) + (color & 0xff)) / 10;
}

bool studio_is_inked(const Studio *studio, int x, int y)
{
  return ABS(luma(studio_pixel(studio, x, y)) - luma(carom_theme_background(studio->style.theme))) >
         CLEAR_CONTRAST;
}

int studio_ink_near(const Studio *studio, int x, int y, int reach)
{
  int count = 0;

  for (int row = MAX(y - reach, 0); row <= MIN(y + reach, SIDE - 1); row++)
    for (int column = MAX(x - reach, 0); column <= MIN(x + reach, SIDE - 1); column++)
      count += studio_is_inked(studio, column, row);
  return count;
}

int studio_difference(const Studio *one, const Studio *other)
{
  int count = 0;

  for (int y = 0; y < SIDE; y++)
    for (int x = 0; x < SIDE; x++)
      count += studio_is_inked(one, x, y) != studio_is_inked(other, x, y);
  return count;
}
