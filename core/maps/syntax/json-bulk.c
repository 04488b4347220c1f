#include "maps/syntax/json-bulk.h"

/* Each of these returns the end of what it read, and passes on NULL for a failure. */
typedef const char *(*Scan)(const char *at, const char *end, Numbers *numbers);

static inline const char *scan_mark(const char *at, const char *end, char mark)
{
  at = at ? scan_spaces(at, end) : end;
  return at < end && *at == mark ? scan_spaces(at + 1, end) : NULL;
}

static inline const char *scan_items(const char *at, const char *end, const char *brackets,
                                     Scan scan_item, Numbers *numbers)
{
  at = scan_mark(at, end, brackets[0]);
  while (at) {
    const char *item_end = scan_item(at, end, numbers);

    at = scan_mark(item_end, end, ',');
    if (!at)
      return scan_mark(item_end, end, brackets[1]);
  }
  return NULL;
}

static const char *scan_unsigned(const char *at, const char *end, Numbers *numbers)
{
  uint32_t cell = 0;

  at = scan_cell(at, end, &cell);
  array_push(numbers, cell);
  return at;
}

static const char *scan_signed(const char *at, const char *end, Numbers *numbers)
{
  bool negative = at < end && *at == '-';
  uint32_t size = 0;

  at = scan_cell(at + negative, end, &size);
  array_push(numbers, negative ? 0 - size : size);
  return size <= INT32_MAX ? at : NULL;
}

static const char *skip_number(const char *at, const char *end, Numbers *numbers G_GNUC_UNUSED)
{
  const char *start = at;

  while (at < end && ((*at >= '0' && *at <= '9') || *at == '-' || *at == '.'))
    at++;
  return at > start ? at : NULL;
}

static const char *scan_tile_member(const char *at, const char *end, Numbers *numbers)
{
  const char *key = at;

  if (at == end || *at != '"')
    return NULL;
  while (++at < end && *at >= 'a' && *at <= 'z')
    continue;

  bool is_place = at - key == 3 && key[1] == 'p' && key[2] == 'x';

  at = at < end && *at == '"' ? scan_mark(at + 1, end, ':') : NULL;
  if (!at || at == end)
    return NULL;
  if (is_place)
    return scan_items(at, end, "[]", scan_signed, numbers);
  return *at == '[' ? scan_items(at, end, "[]", skip_number, numbers)
                    : skip_number(at, end, numbers);
}

static const char *scan_tile(const char *at, const char *end, Numbers *numbers)
{
  size_t before = numbers->count;

  at = scan_items(at, end, "{}", scan_tile_member, numbers);
  return numbers->count == before + 2 ? at : NULL;
}

static bool is_key(const char *key, size_t length, const char *word)
{
  return length == strlen(word) && memcmp(key, word, length) == 0;
}

const char *json_scan_bulk(const char *key, size_t key_length, const char *at, const char *end,
                           Numbers *numbers)
{
  if (is_key(key, key_length, "data") || is_key(key, key_length, "intGridCsv"))
    return scan_items(at, end, "[]", scan_unsigned, numbers);
  if (is_key(key, key_length, "gridTiles") || is_key(key, key_length, "autoLayerTiles"))
    return scan_items(at, end, "[]", scan_tile, numbers);
  return NULL;
}
