/* Themes, and the colours of types. */
#pragma once

#include <carom/draw.h>

typedef struct {
  CaromColor background, beyond, grid, edge; /* `beyond` is outside the world */
  CaromColor ink, faint_ink;
  CaromColor hit, shield, death, good, poor, bad;
  CaromColor flame, flame_core, poison, frost, contact;
  double darkest, lightest; /* the luma that an object's colour is kept within */
  double fill, glow;        /* opacities */
} ThemeColors;

const ThemeColors *color_palette(CaromTheme theme);

/* A colour, lightened or darkened if it would be hard to see. */
CaromColor color_legible(const ThemeColors *palette, CaromColor color);

/* Each type's own colour or a chosen one, by type. The caller frees it with g_free(). */
CaromColor *color_of_types(const CaromScenario *scenario);

/* A share of the way from one colour to another, keeping the first's opacity. */
CaromColor color_mix(CaromColor from, CaromColor to, double share);

static inline double color_channel(CaromColor color, int shift)
{
  return (color >> shift & 0xff) / 255.0;
}
