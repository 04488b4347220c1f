#include "color.h"

#include <math.h>

#define BLACK 0xff000000
#define WHITE 0xffffffff

/* Colours nearer than this, in the cube of side 1, are easily confused. */
#define ALIKE 0.22

static const ThemeColors dark = {
    .background = 0xff0d1224,
    .beyond = 0xff070a14,
    .grid = 0xff161d36,
    .edge = 0xff46527e,
    .ink = 0xfff2f5ff,
    .faint_ink = 0xff96a0c4,
    .hit = 0xffffe066,
    .shield = 0xff7de8ff,
    .death = 0xffff5d6c,
    .good = 0xff63e68c,
    .poor = 0xffffc94d,
    .bad = 0xffff5d6c,
    .flame = 0xffff8a33,
    .flame_core = 0xffffeb99,
    .poison = 0xffa6f04d,
    .frost = 0xffb8dcff,
    .contact = 0xffff7af0,
    .darkest = 0.3,
    .lightest = 1,
    .fill = 0.3,
    .glow = 0.13,
};

static const ThemeColors light = {
    .background = 0xfffcfcfa,
    .beyond = 0xffd5d9e3,
    .grid = 0xffe4e7ee,
    .edge = 0xff566080,
    .ink = 0xff1a2033,
    .faint_ink = 0xff48506a,
    .hit = 0xffc25700,
    .shield = 0xff007fb0,
    .death = 0xffd41f35,
    .good = 0xff15964a,
    .poor = 0xffd18a00,
    .bad = 0xffd41f35,
    .flame = 0xfff0600f,
    .flame_core = 0xffffcc33,
    .poison = 0xff519400,
    .frost = 0xff2f74cc,
    .contact = 0xffc018b0,
    .darkest = 0,
    .lightest = 0.45,
    .fill = 0.62,
    .glow = 0,
};

const ThemeColors *color_palette(CaromTheme theme)
{
  return theme == CAROM_THEME_LIGHT ? &light : &dark;
}

CaromColor carom_theme_background(CaromTheme theme)
{
  return theme == CAROM_THEME_DOTS ? 0 : color_palette(theme)->background;
}

CaromColor color_mix(CaromColor from, CaromColor to, double share)
{
  CaromColor mixed = from & BLACK;

  for (int shift = 0; shift < 24; shift += 8) {
    double channel = color_channel(from, shift) * (1 - share) + color_channel(to, shift) * share;

    mixed |= (CaromColor)lround(channel * 255) << shift;
  }
  return mixed;
}

static double luma_of(CaromColor color)
{
  return 0.299 * color_channel(color, 16) + 0.587 * color_channel(color, 8) +
         0.114 * color_channel(color, 0);
}

/* Takes the white out of a pale colour, which would turn muddy if it were only darkened. */
static CaromColor deepen(CaromColor color)
{
  double most =
      MAX(MAX(color_channel(color, 16), color_channel(color, 8)), color_channel(color, 0));
  CaromColor deep = color & BLACK;

  for (int shift = 0; shift < 24; shift += 8)
    deep |= (CaromColor)lround(255 * pow(color_channel(color, shift), 2) / most) << shift;
  return deep;
}

CaromColor color_legible(const ThemeColors *palette, CaromColor color)
{
  double luma = luma_of(color);

  if (luma < palette->darkest)
    return color_mix(color, WHITE, (palette->darkest - luma) / (1 - luma));
  if (luma <= palette->lightest)
    return color;
  color = deepen(color);
  return color_mix(color, BLACK, MAX(1 - palette->lightest / luma_of(color), 0));
}

static bool look_alike(const ThemeColors *palette, CaromColor a, CaromColor b)
{
  double squared = 0;

  a = color_legible(palette, a);
  b = color_legible(palette, b);
  for (int shift = 0; shift < 24; shift += 8)
    squared += pow(color_channel(a, shift) - color_channel(b, shift), 2);
  return squared < ALIKE * ALIKE;
}

/* Whether some type's own colour is like this one, in either theme. */
static bool is_taken(const CaromScenario *scenario, CaromColor color)
{
  const CaromTypeInfo *type;

  for (CaromType i = 1; (type = carom_scenario_type(scenario, i)); i++)
    if (type->color &&
        (look_alike(&dark, color, type->color) || look_alike(&light, color, type->color)))
      return true;
  return false;
}

/* Hue, saturation and value each step by an irrational share, so that no colour comes twice. */
static CaromColor nth_spare_color(unsigned n)
{
  double hue = fmod(0.1 + n * 0.6180339887, 1) * 6;
  double saturation = 0.4 + 0.45 * fmod(n * 0.7548776662, 1);
  double value = 1 - 0.3 * fmod(n * 0.5698402910, 1);
  CaromColor color = BLACK;

  for (int i = 0; i < 3; i++) {
    double k = fmod(1 + 2 * i + hue, 6), dip = CLAMP(MIN(k, 4 - k), 0, 1);

    color |= (CaromColor)lround(255 * value * (1 - saturation * dip)) << 8 * i;
  }
  return color;
}

/* The first `count` types' colours, by type. */
static CaromColor *choose_colors(const CaromScenario *scenario, uint32_t count)
{
  static const CaromColor favourites[] = {0xff56b8ff, 0xffffa63d, 0xff5ce08a, 0xffff6b9d,
                                          0xffb48cff, 0xfff5ec5a, 0xff2fe0dc, 0xffe8533f,
                                          0xffdde3ee, 0xff9bb82e};
  CaromColor *colors = g_new0(CaromColor, count + 1);
  unsigned favourite = 0, spare = 0;

  for (CaromType type = 1; type <= count; type++) {
    colors[type] = carom_scenario_type(scenario, type)->color;
    for (; colors[type] == 0 && favourite < G_N_ELEMENTS(favourites); favourite++)
      if (!is_taken(scenario, favourites[favourite]))
        colors[type] = favourites[favourite];
    if (colors[type] == 0)
      colors[type] = nth_spare_color(spare++);
  }
  return colors;
}

CaromColor *color_of_types(const CaromScenario *scenario)
{
  return choose_colors(scenario, carom_scenario_info(scenario)->type_count);
}

CaromColor carom_type_color(const CaromScenario *scenario, CaromType type, CaromTheme theme)
{
  if (type == 0 || type > carom_scenario_info(scenario)->type_count)
    return 0;

  g_autofree CaromColor *colors = choose_colors(scenario, type);

  return color_legible(color_palette(theme), colors[type]);
}
