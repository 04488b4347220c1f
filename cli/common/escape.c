#include "common/escape.h"

#include <carom/text.h>
#include <math.h>
#include <string.h>

void append_printable(GString *out, const char *text)
{
  g_autofree char *printable = carom_printable(text);
  g_string_append(out, printable);
}

void append_line(GString *out, const char *format, ...)
{
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *line = g_strdup_vprintf(format, arguments);
  va_end(arguments);

  append_printable(out, line);
  g_string_append_c(out, '\n');
}

void append_place(GString *out, CaromPlace place)
{
  append_printable(out, place.file ? place.file : "carom");
  if (place.line)
    g_string_append_printf(out, ":%u:%u", place.line, place.column);
}

void append_printable_lines(GString *out, const char *indent, const char *text)
{
  while (*text) {
    size_t length = strcspn(text, "\n");
    g_autofree char *line = g_strndup(text, length);
    g_string_append(out, indent);
    append_printable(out, line);
    g_string_append_c(out, '\n');
    text += length + (text[length] == '\n');
  }
}

static gboolean is_formula(const char *text)
{
  text += strspn(text, " ");
  if (!*text || !strchr("=+-@", *text))
    return FALSE;

  char *end;
  g_ascii_strtod(text, &end);
  return *end || text[strspn(text, "+-.0123456789eE")];
}

void append_csv(GString *out, const char *text)
{
  g_autofree char *printable = carom_printable(text);
  gboolean quoted = strpbrk(printable, ",;\"") != NULL;

  if (quoted)
    g_string_append_c(out, '"');
  if (is_formula(printable))
    g_string_append_c(out, '\'');
  for (const char *c = printable; *c; c++) {
    if (*c == '"')
      g_string_append_c(out, '"');
    g_string_append_c(out, *c);
  }
  if (quoted)
    g_string_append_c(out, '"');
}

/* XML cannot hold most control characters even as references, so they become escapes first. */
void append_xml(GString *out, const char *text)
{
  g_autoptr(GString) lines = g_string_new(NULL);
  append_printable_lines(lines, "", text);
  if (lines->len && !g_str_has_suffix(text, "\n"))
    g_string_truncate(lines, lines->len - 1);

  g_autofree char *escaped = g_markup_escape_text(lines->str, (gssize)lines->len);
  g_string_append(out, escaped);
}

int text_width(const char *text)
{
  int width = 0;
  for (; *text; text = g_utf8_next_char(text)) {
    gunichar c = g_utf8_get_char(text);
    if (!g_unichar_iszerowidth(c))
      width += g_unichar_iswide(c) ? 2 : 1;
  }
  return width;
}

void append_csv_number(GString *out, double number)
{
  char digits[CAROM_NUMBER_SIZE];

  if (isfinite(number))
    g_string_append(out, carom_format_number(digits, number));
  else if (isinf(number))
    append_csv(out, carom_format_number(digits, number));
}

void append_json_text(GString *json, const char *before, const char *text)
{
  g_string_append(json, before);
  if (text)
    carom_append_json_string(json, text);
  else
    g_string_append(json, "null");
}
