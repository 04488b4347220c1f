#include "render/palette.h"

#include <math.h>

/* Colours are counted in bins of six bits a channel. */
#define BINS (1 << 18)

/* A coarse cube is always among the colours, for whatever the samples missed. */
#define CUBE_SIDE 4

typedef struct {
  int channels[3];
} Rgb;

typedef struct {
  uint32_t count, votes;
  uint32_t pixel; /* the one that most of them are, if there is such a one */
} ColorBin;

typedef struct {
  Rgb color;
  double weight;
  int distance; /* to the nearest chosen colour */
} Candidate;

struct GifPalette {
  ColorBin bins[BINS];
  uint8_t nearest[BINS]; /* 1 + an index, or 0 if not yet worked out */
  Rgb chosen[PALETTE_COLORS];
  int count;
};

GifPalette *palette_new(void)
{
  return g_new0(GifPalette, 1);
}

void palette_free(GifPalette *palette)
{
  g_free(palette);
}

static uint32_t bin_of(uint32_t pixel)
{
  return (pixel >> 6 & 0x3f000) | (pixel >> 4 & 0xfc0) | (pixel >> 2 & 0x3f);
}

static Rgb rgb_of(uint32_t pixel)
{
  return (Rgb){{pixel >> 16 & 0xff, pixel >> 8 & 0xff, pixel & 0xff}};
}

static int distance_between(Rgb a, Rgb b)
{
  static const int weights[] = {3, 4, 2};
  int sum = 0;

  for (int i = 0; i < 3; i++)
    sum += weights[i] * (a.channels[i] - b.channels[i]) * (a.channels[i] - b.channels[i]);
  return sum;
}

static const uint32_t *row_of(cairo_surface_t *image, int y)
{
  return (const uint32_t *)(cairo_image_surface_get_data(image) +
                            (size_t)y * cairo_image_surface_get_stride(image));
}

void palette_sample(GifPalette *palette, cairo_surface_t *image)
{
  int width = cairo_image_surface_get_width(image), height = cairo_image_surface_get_height(image);

  for (int y = 0; y < height; y++) {
    const uint32_t *row = row_of(image, y);

    /* Boyer and Moore's majority vote, so that a flat colour comes out exact. */
    for (int x = 0; x < width; x++) {
      ColorBin *bin = &palette->bins[bin_of(row[x])];

      if (bin->votes == 0)
        bin->pixel = row[x];
      bin->votes += bin->pixel == row[x] ? 1 : UINT32_MAX;
      bin->count++;
    }
  }
}

/* Adds a colour, and returns the candidate that is now worst served, or NULL if all are exact. */
static const Candidate *choose(GifPalette *palette, GArray *candidates, Rgb color)
{
  const Candidate *worst = NULL;

  palette->chosen[palette->count++] = color;
  for (unsigned i = 0; i < candidates->len; i++) {
    Candidate *candidate = &g_array_index(candidates, Candidate, i);
    int distance = distance_between(candidate->color, color);

    candidate->distance = MIN(candidate->distance, distance);
    if (candidate->distance * candidate->weight > (worst ? worst->distance * worst->weight : 0))
      worst = candidate;
  }
  return worst;
}

int palette_choose(GifPalette *palette, uint8_t colors[PALETTE_COLORS * 3])
{
  g_autoptr(GArray) candidates = g_array_new(FALSE, FALSE, sizeof(Candidate));
  const Candidate *worst = NULL;

  for (int i = 0; i < BINS; i++)
    if (palette->bins[i].count > 0)
      g_array_append_vals(
          candidates,
          &(Candidate){rgb_of(palette->bins[i].pixel), sqrt(palette->bins[i].count), INT_MAX}, 1);

  for (int i = 0; i < CUBE_SIDE * CUBE_SIDE * CUBE_SIDE; i++) {
    int step = 255 / (CUBE_SIDE - 1);
    Rgb corner = {
        {i % CUBE_SIDE * step, i / CUBE_SIDE % CUBE_SIDE * step, i / CUBE_SIDE / CUBE_SIDE * step}};

    worst = choose(palette, candidates, corner);
  }
  while (worst && palette->count < PALETTE_COLORS)
    worst = choose(palette, candidates, worst->color);

  for (int i = 0; i < palette->count * 3; i++)
    colors[i] = (uint8_t)palette->chosen[i / 3].channels[i % 3];
  return palette->count;
}

static uint8_t index_of(GifPalette *palette, uint32_t pixel)
{
  uint32_t bin = bin_of(pixel);

  if (palette->nearest[bin] == 0) {
    Rgb color = rgb_of(palette->bins[bin].count ? palette->bins[bin].pixel : pixel);
    int best = 0;

    for (int i = 1; i < palette->count; i++)
      if (distance_between(color, palette->chosen[i]) <
          distance_between(color, palette->chosen[best]))
        best = i;
    palette->nearest[bin] = (uint8_t)(best + 1);
  }
  return palette->nearest[bin] - 1;
}

void palette_apply(GifPalette *palette, cairo_surface_t *image, uint8_t *indices)
{
  int width = cairo_image_surface_get_width(image), height = cairo_image_surface_get_height(image);

  for (int y = 0; y < height; y++) {
    const uint32_t *row = row_of(image, y);

    for (int x = 0; x < width; x++, indices++)
      *indices = x > 0 && row[x] == row[x - 1] ? indices[-1] : index_of(palette, row[x]);
  }
}
