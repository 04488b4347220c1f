#include "formats/lines.h"

#include <string.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

Lines lines_of(const char *name, const char *bytes, size_t size)
{
  bytes = size ? bytes : "";
  return (Lines){.name = name, .next = bytes, .end = bytes + size, .text = bytes};
}

static bool is_blank(const Lines *lines)
{
  for (size_t i = 0; i < lines->length; i++)
    if (!strchr(" \t\x1A", lines->text[i]) || lines->text[i] == '\0')
      return false;
  return true;
}

static void read_line(Lines *lines)
{
  const char *at = lines->next;

  /* Files that were joined end to end have a mark at each seam. */
  if (lines->end - at >= 3 && memcmp(at, BYTE_ORDER_MARK, 3) == 0)
    at += 3;
  lines->text = at;
  while (at < lines->end && *at != '\n' && *at != '\r')
    at++;
  lines->length = (size_t)(at - lines->text);
  lines->ended = at < lines->end;
  lines->number++;
  if (lines->ended)
    at += lines->end - at >= 2 && at[0] == '\r' && at[1] == '\n' ? 2 : 1;
  lines->next = at;
}

bool lines_next(Lines *lines)
{
  while (lines->next < lines->end) {
    read_line(lines);
    if (!is_blank(lines))
      return true;
  }
  return false;
}

bool lines_refuse(const Lines *lines, const char *at, GError **error, const char *format, ...)
{
  va_list arguments;
  size_t column = 1;

  va_start(arguments, format);
  g_autofree char *message = g_strdup_vprintf(format, arguments);
  va_end(arguments);

  for (const char *c = lines->text; at && c < at; c++)
    column += (*c & 0xC0) != 0x80;
  g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_INVAL, "%s:%zu:%zu: %s", lines->name,
              MAX(lines->number, 1), column, message);
  return false;
}

bool lines_check_encoding(const Lines *lines, GError **error)
{
  const char *bad;

  return g_utf8_validate_len(lines->text, lines->length, &bad) ||
         lines_refuse(lines, bad, error, "this is not UTF-8 text%s; save the file as UTF-8",
                      *bad ? "" : ", for it has a NUL byte");
}
