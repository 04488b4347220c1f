/* The few colours that stand for all of a film's in a GIF. One palette serves every frame, so that
 * a pixel which does not change costs almost nothing. */
#pragma once

#include <cairo.h>
#include <glib.h>
#include <stdint.h>

/* The 256th is left for "as in the frame before". */
#define PALETTE_COLORS 255

typedef struct GifPalette GifPalette;

GifPalette *palette_new(void);
void palette_free(GifPalette *palette);

/* Counts the colours of a typical image. Images are CAIRO_FORMAT_RGB24. */
void palette_sample(GifPalette *palette, cairo_surface_t *image);

/* Chooses the colours, as red, green and blue bytes, and returns how many. */
int palette_choose(GifPalette *palette, uint8_t colors[PALETTE_COLORS * 3]);

/* Writes the index of the nearest chosen colour for each pixel. */
void palette_apply(GifPalette *palette, cairo_surface_t *image, uint8_t *indices);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(GifPalette, palette_free)
