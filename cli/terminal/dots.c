#include "terminal/dots.h"

#define BRAILLE 0x2800

/* The bit of each dot in a braille character. */
static const uint8_t bits[DOTS_DOWN][DOTS_ACROSS] = {
    {0x01, 0x08}, {0x02, 0x10}, {0x04, 0x20}, {0x40, 0x80}};

typedef struct {
  uint8_t dots;
  CaromColor color;
} DotBlock;

/* The character whose ink lies most like the dots. */
static char ascii_like(uint8_t dots)
{
  static const struct {
    char character;
    uint8_t dots;
  } likenesses[] = {
      {'.', 0x04}, {'.', 0x20}, {'.', 0x40},  {'.', 0x80},  {'\'', 0x01}, {'\'', 0x08},
      {'-', 0x12}, {'-', 0x24}, {'\'', 0x02}, {'\'', 0x10}, {'_', 0xc0},  {'"', 0x09},
      {'|', 0x47}, {'|', 0xb8}, {'/', 0x5c},  {'\\', 0xa3}, {'o', 0x36},  {'o', 0xe4},
      {'*', 0x1b}, {':', 0x41}, {':', 0x88},  {'=', 0xd2},  {'=', 0x2d},  {'#', 0xff},
  };
  int best = 0;

  for (int i = 1; i < (int)G_N_ELEMENTS(likenesses); i++)
    if (__builtin_popcount(dots ^ likenesses[i].dots) <
        __builtin_popcount(dots ^ likenesses[best].dots))
      best = i;
  return likenesses[best].character;
}

static unsigned brightness(CaromColor color)
{
  return (color >> 16 & 0xff) + (color >> 8 & 0xff) + (color & 0xff);
}

/* A cell has one colour, and takes its brightest: that of an object rather than its trail. */
static DotBlock read_cell(const uint32_t *pixels, size_t stride)
{
  DotBlock cell = {0};

  for (int y = 0; y < DOTS_DOWN; y++)
    for (int x = 0; x < DOTS_ACROSS; x++) {
      uint32_t pixel = pixels[y * stride + x];

      if (pixel >> 24 == 0)
        continue;
      cell.dots |= bits[y][x];
      if (brightness(pixel) >= brightness(cell.color))
        cell.color = pixel;
    }
  return cell;
}

void dots_draw(Screen *screen, const CaromFrame *frame, double fraction, const CaromCamera *camera,
               uint32_t show)
{
  int width = (int)camera->width, height = (int)camera->height;
  size_t stride = cairo_format_stride_for_width(CAIRO_FORMAT_ARGB32, width) / 4;
  g_autofree uint32_t *pixels = g_new0(uint32_t, stride * height);
  cairo_surface_t *image = cairo_image_surface_create_for_data(
      (unsigned char *)pixels, CAIRO_FORMAT_ARGB32, width, height, (int)stride * 4);
  cairo_t *cr = cairo_create(image);

  carom_paint(cr, frame, fraction, camera, &(CaromStyle){.theme = CAROM_THEME_DOTS, .show = show});
  cairo_destroy(cr);
  cairo_surface_finish(image);
  cairo_surface_destroy(image);

  for (int y = 0; y < height; y += DOTS_DOWN) {
    for (int x = 0; x < width; x += DOTS_ACROSS) {
      DotBlock cell = read_cell(&pixels[y * stride + x], stride);

      if (cell.dots == 0)
        screen_put(screen, 0, ' ');
      else
        screen_put(screen, cell.color, screen->ascii ? ascii_like(cell.dots) : BRAILLE + cell.dots);
    }
    screen_end_row(screen);
  }
}
