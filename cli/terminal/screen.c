#include "terminal/screen.h"

#include <string.h>

static bool has_value(const char *variable)
{
  return g_getenv(variable) && *g_getenv(variable);
}

static bool mentions(const char *variable, const char *word)
{
  g_autofree char *value = g_ascii_strdown(has_value(variable) ? g_getenv(variable) : "", -1);

  return strstr(value, word) != NULL;
}

static Depth find_depth(void)
{
  if (has_value("NO_COLOR") || mentions("TERM", "vt100") || mentions("TERM", "vt220"))
    return DEPTH_NONE;
  if (mentions("COLORTERM", "truecolor") || mentions("COLORTERM", "24bit"))
    return DEPTH_TRUE;
  return mentions("TERM", "256color") ? DEPTH_256 : DEPTH_16;
}

/* The locale's name tells of the terminal even where that locale is not installed, as over ssh.
 * The fonts of the Linux console have no braille. */
static bool has_braille(void)
{
  const char *locale = has_value("LC_ALL") ? "LC_ALL" : has_value("LC_CTYPE") ? "LC_CTYPE" : "LANG";

  return (mentions(locale, "utf-8") || mentions(locale, "utf8")) &&
         g_strcmp0(g_getenv("TERM"), "linux") != 0;
}

Screen screen_new(bool ascii)
{
  return (Screen){.depth = find_depth(),
                  .ascii = ascii || !has_braille(),
                  .sent = g_ptr_array_new_with_free_func(g_free),
                  .update = g_string_new(NULL),
                  .line = g_string_new(NULL)};
}

void screen_clear(Screen *screen)
{
  g_ptr_array_unref(screen->sent);
  g_string_free(screen->update, TRUE);
  g_string_free(screen->line, TRUE);
}

void screen_reset(Screen *screen, int columns, int rows)
{
  screen->columns = columns;
  screen->rows = rows;
  g_ptr_array_set_size(screen->sent, 0);
  g_ptr_array_set_size(screen->sent, rows);
}

/* xterm's cube has the levels 0, 95, 135, 175, 215 and 255. */
static int cube_level(int channel)
{
  return channel < 48 ? 0 : channel < 115 ? 1 : (channel - 35) / 40;
}

/* One of the 16 colours by its hue, and never black. */
static int basic_code(int r, int g, int b)
{
  int most = MAX(MAX(r, g), b), cut = most * 7 / 10;
  int hue = (r >= cut) | (g >= cut) << 1 | (b >= cut) << 2;

  return most < 140 ? 90 : most < 200 ? 30 + hue : 90 + hue;
}

static void use_color(Screen *screen, CaromColor color)
{
  int r = color >> 16 & 0xff, g = color >> 8 & 0xff, b = color & 0xff;
  char pen[sizeof screen->pen] = "";

  if (screen->depth == DEPTH_TRUE)
    g_snprintf(pen, sizeof pen, "\033[38;2;%d;%d;%dm", r, g, b);
  else if (screen->depth == DEPTH_256)
    g_snprintf(pen, sizeof pen, "\033[38;5;%dm",
               16 + 36 * cube_level(r) + 6 * cube_level(g) + cube_level(b));
  else if (screen->depth == DEPTH_16)
    g_snprintf(pen, sizeof pen, "\033[%dm", basic_code(r, g, b));

  if (!g_str_equal(pen, screen->pen))
    g_string_append(screen->line, pen);
  memcpy(screen->pen, pen, sizeof pen);
}

static int columns_of(const Screen *screen, gunichar character)
{
  if (screen->ascii)
    return 1;
  return g_unichar_iszerowidth(character) ? 0 : g_unichar_iswide(character) ? 2 : 1;
}

void screen_put(Screen *screen, CaromColor color, gunichar character)
{
  if (character != ' ')
    use_color(screen, color);
  g_string_append_unichar(screen->line, screen->ascii && character > 127 ? '?' : character);
  screen->column++;
}

void screen_write(Screen *screen, CaromColor color, const char *text)
{
  g_autofree char *printable = carom_printable(text);

  for (const char *at = printable; *at; at = g_utf8_next_char(at)) {
    int width = columns_of(screen, g_utf8_get_char(at));

    if (screen->column + width > screen->columns)
      return;
    screen_put(screen, color, g_utf8_get_char(at));
    screen->column += width - 1;
  }
}

int screen_width(const Screen *screen, const char *text)
{
  g_autofree char *printable = carom_printable(text);
  int width = 0;

  for (const char *at = printable; *at; at = g_utf8_next_char(at))
    width += columns_of(screen, g_utf8_get_char(at));
  return width;
}

void screen_move(Screen *screen, int column)
{
  while (screen->column < MIN(column, screen->columns))
    screen_put(screen, 0, ' ');
}

void screen_end_row(Screen *screen)
{
  /* The painter's colours are for a dark ground, whatever the terminal's own. */
  static const char *const grounds[] = {"", "\033[40m", "\033[48;5;233m", "\033[48;2;13;18;36m"};
  char **sent = (char **)&screen->sent->pdata[screen->row];

  screen_move(screen, screen->columns);
  if (g_strcmp0(*sent, screen->line->str) != 0) {
    g_string_append_printf(screen->update, "\033[%d;1H%s%s", screen->row + 1,
                           grounds[screen->depth], screen->line->str);
    g_free(*sent);
    *sent = g_strdup(screen->line->str);
  }
  g_string_truncate(screen->line, 0);
  screen->pen[0] = '\0';
  screen->column = 0;
  screen->row = (screen->row + 1) % screen->rows;
}
