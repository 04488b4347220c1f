#include "maps/syntax/xml-bulk.h"

/* Returns the end of a text that stands at `at`, and otherwise, or for NULL, NULL. */
static inline const char *scan_text(const char *at, const char *end, const char *text)
{
  size_t length = strlen(text);

  return at && (size_t)(end - at) >= length && memcmp(at, text, length) == 0 ? at + length : NULL;
}

const char *xml_scan_bulk(const char *at, const char *end, Numbers *cells)
{
  for (;;) {
    const char *next = scan_text(scan_spaces(at, end), end, "<tile");
    const char *digits = scan_text(next, end, " gid=\"");
    uint32_t cell = 0;

    if (digits)
      next = scan_text(scan_cell(digits, end, &cell), end, "\"");
    next = next ? scan_text(scan_spaces(next, end), end, "/>") : NULL;
    if (!next)
      return at;
    array_push(cells, cell);
    at = next;
  }
}
