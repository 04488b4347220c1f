#include "render/flags.h"

#include "common/report.h"

enum { LEAST_SIDE = 16, MOST_SIDE = 8192 };

#define FARTHEST 1e15

gboolean flags_choice(const char *flag, const char *text, const char *const *words, int *index)
{
  int count = 0;

  if (!text)
    return TRUE;
  for (; words[count]; count++)
    if (g_str_equal(text, words[count])) {
      *index = count;
      return TRUE;
    }

  g_autofree char *all = g_strjoinv(", ", (char **)words);
  const char *nearest = carom_nearest_word(text, words, (size_t)count);

  if (nearest)
    report("%s does not take '%s'; did you mean '%s'?", flag, text, nearest);
  else
    report("%s does not take '%s'; it takes %s", flag, text, all);
  return FALSE;
}

static gboolean read_number(const char *text, double least, double most, double *number)
{
  char *end;

  *number = g_ascii_strtod(text, &end);
  return end != text && *end == '\0' && *number >= least && *number <= most;
}

gboolean flags_number(const char *flag, const char *text, double least, double most, double *number)
{
  char low[CAROM_NUMBER_SIZE], high[CAROM_NUMBER_SIZE];

  if (!text || read_number(text, least, most, number))
    return TRUE;
  report("%s takes a number from %s to %s, not '%s'", flag, carom_format_number(low, least),
         carom_format_number(high, most), text);
  return FALSE;
}

static gboolean read_bits(const char *flag, GStrv lists, uint32_t *bits)
{
  /* In the order of CaromShow. */
  static const char *const words[] = {"health", "marks",  "score", "paths", "contacts", "ranges",
                                      "names",  "trails", "tick",  "all",   NULL};

  for (; lists && *lists; lists++) {
    g_auto(GStrv) list = g_strsplit(*lists, ",", -1);

    for (char **word = list; *word; word++) {
      int index = 0;

      if (!flags_choice(flag, g_strstrip(*word), words, &index))
        return FALSE;
      *bits |= words[index + 1] ? 1u << index : (1u << index) - 1;
    }
  }
  return TRUE;
}

gboolean flags_show(GStrv shown, GStrv hidden, uint32_t *show)
{
  uint32_t hide = 0;

  if (!read_bits("--show", shown, show) || !read_bits("--hide", hidden, &hide))
    return FALSE;
  *show &= ~hide;
  return TRUE;
}

static gboolean read_side(const char *text, int *side)
{
  guint64 number;

  if (!g_ascii_string_to_unsigned(text, 10, LEAST_SIDE, MOST_SIDE, &number, NULL))
    return FALSE;
  *side = (int)number;
  return TRUE;
}

gboolean flags_size(const char *text, int *width, int *height)
{
  if (!text)
    return TRUE;

  g_auto(GStrv) sides = g_strsplit_set(text, "xX", 2);

  if (sides[0] && read_side(sides[0], width) && (!sides[1] || read_side(sides[1], height)))
    return TRUE;
  report("--size takes a width, or a width and height as in 800x600, each from %d to %d; not '%s'",
         LEAST_SIDE, MOST_SIDE, text);
  return FALSE;
}

gboolean flags_view(const char *text, CaromVec *low, CaromVec *high)
{
  if (!text)
    return TRUE;

  g_auto(GStrv) words = g_strsplit(text, ",", -1);
  double *numbers[] = {&low->x, &low->y, &high->x, &high->y};
  gboolean read = g_strv_length(words) == G_N_ELEMENTS(numbers);

  for (size_t i = 0; read && i < G_N_ELEMENTS(numbers); i++)
    read = read_number(g_strstrip(words[i]), -FARTHEST, FARTHEST, numbers[i]);
  if (read && low->x < high->x && low->y < high->y)
    return TRUE;
  report("--view takes the top left and bottom right corners, as in 0,0,320,240; not '%s'", text);
  return FALSE;
}
