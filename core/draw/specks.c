#include "specks.h"

#define MOST_SIDE 8192.0

/* A dot of a smaller radius is one pixel. */
#define LEAST_DISC 0.9

#define RIM 1.4

static double pixels_to_a_unit(cairo_t *cr)
{
  CaromVec unit = {1, 0}, device;

  cairo_user_to_device_distance(cr, &unit.x, &unit.y);
  cairo_surface_get_device_scale(cairo_get_group_target(cr), &device.x, &device.y);
  return length(unit) * device.x;
}

Specks specks_new(const Painter *painter)
{
  double finest = MOST_SIDE / MAX(painter->size.x, painter->size.y);
  double scale = MIN(pixels_to_a_unit(painter->cr), finest);

  return (Specks){.width = (int)ceil(painter->size.x * scale),
                  .height = (int)ceil(painter->size.y * scale),
                  .scale = scale,
                  .blends = !painter->dots};
}

/* A surface that could not be made has a size of 0, and so takes no dots. */
static void make_surface(Specks *specks)
{
  specks->surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, specks->width, specks->height);
  cairo_surface_flush(specks->surface);
  specks->pixels = (uint32_t *)cairo_image_surface_get_data(specks->surface);
  specks->width = cairo_image_surface_get_width(specks->surface);
  specks->height = cairo_image_surface_get_height(specks->surface);
  specks->stride = cairo_image_surface_get_stride(specks->surface) / 4;
}

/* All four channels times a share of 256, two at a time. */
static uint32_t dim(uint32_t pixel, uint32_t share)
{
  return ((pixel & 0x00ff00ff) * share >> 8 & 0x00ff00ff) |
         ((pixel >> 8 & 0x00ff00ff) * share & 0xff00ff00);
}

static void blend(const Specks *specks, int x, int y, CaromColor color, uint32_t coverage)
{
  uint32_t *pixel = &specks->pixels[(size_t)y * specks->stride + x];
  uint32_t share = coverage * ((color >> 24) + 1) >> 8;

  if (!specks->blends)
    share = coverage > 128 ? 256 : 0;
  *pixel = dim(color | 0xff000000, share) + dim(*pixel, 256 - share);
}

/* Within `hollow` of the centre, the disc has only `fill` of its opacity. */
static void add_disc(const Specks *specks, CaromVec at, double radius, CaromColor color,
                     double hollow, double fill)
{
  double outer = (radius + 0.5) * (radius + 0.5), inner = hollow * hollow, ramp = 128 / radius;
  int left = (int)MAX(at.x - radius, 0), right = (int)MIN(at.x + radius + 1, specks->width);
  int top = (int)MAX(at.y - radius, 0), bottom = (int)MIN(at.y + radius + 1, specks->height);

  /* Across a rim, the square of the distance is near enough to linear. */
  for (int y = top; y < bottom; y++)
    for (int x = left; x < right; x++) {
      CaromVec off = {x + 0.5 - at.x, y + 0.5 - at.y};
      double squared = off.x * off.x + off.y * off.y;
      double coverage = MIN((outer - squared) * ramp, 256);

      if (squared < inner)
        coverage = MAX(256 - (inner - squared) * ramp, 256 * fill);
      if (coverage > 0)
        blend(specks, x, y, color, (uint32_t)coverage);
    }
}

static CaromVec own_pixel(Specks *specks, CaromVec at)
{
  if (!specks->surface)
    make_surface(specks);
  return (CaromVec){at.x * specks->scale, at.y * specks->scale};
}

void specks_add(Specks *specks, CaromVec at, double radius, CaromColor color)
{
  at = own_pixel(specks, at);
  if (radius * specks->scale >= LEAST_DISC)
    add_disc(specks, at, radius * specks->scale, color, 0, 1);
  else if (at.x >= 0 && at.x < specks->width && at.y >= 0 && at.y < specks->height)
    blend(specks, (int)at.x, (int)at.y, color, 256);
}

/* The pixels from `first` to before `end`, along one axis, that a box covers. */
static void span_of(double middle, double half, int size, int *first, int *end)
{
  double low = round_alike(middle - half), high = round_alike(middle + half);

  if (high == low) {
    low = floor(middle);
    high = low + 1;
  }
  *first = (int)CLAMP(low, 0, size);
  *end = (int)CLAMP(high, 0, size);
}

void specks_add_box(Specks *specks, CaromVec at, CaromVec half, CaromColor color)
{
  int left, right, top, bottom;

  /* Several tiles may share a pixel, which would build up if they were blended with each other. */
  uint32_t pixel = dim(color | 0xff000000, specks->blends ? (color >> 24) + 1 : 256);

  at = own_pixel(specks, at);
  span_of(at.x, half.x * specks->scale, specks->width, &left, &right);
  span_of(at.y, half.y * specks->scale, specks->height, &top, &bottom);
  for (int y = top; y < bottom; y++)
    for (int x = left; x < right; x++)
      specks->pixels[(size_t)y * specks->stride + x] = pixel;
}

void specks_add_ring(Specks *specks, CaromVec at, double radius, CaromColor color, double fill)
{
  at = own_pixel(specks, at);
  add_disc(specks, at, (radius + RIM / 2) * specks->scale, color,
           (radius - RIM / 2) * specks->scale + 0.5, fill);
}

void specks_finish(Specks *specks, const Painter *painter)
{
  if (specks->pixels) {
    cairo_surface_mark_dirty(specks->surface);
    cairo_save(painter->cr);
    cairo_scale(painter->cr, 1 / specks->scale, 1 / specks->scale);
    cairo_set_source_surface(painter->cr, specks->surface, 0, 0);
    cairo_paint(painter->cr);
    cairo_restore(painter->cr);
  }
  cairo_surface_destroy(specks->surface);
}
