#include "yaml/mend.h"

#include "base/array.h"

#include <stdbool.h>
#include <stdint.h>
#include <yaml.h>

/* Scanning slows with depth, and the parser refuses a file that is far less deep than this. */
enum { DEEPEST_SCAN = 256 };

/* NEL, LS and PS, which end a line in YAML 1.1 alone. */
static bool is_unusual_break(gunichar character)
{
  return character == 0x85 || character == 0x2028 || character == 0x2029;
}

static bool has_any_byte(const char *text, const char *end, const char *bytes)
{
  for (; *bytes; bytes++)
    if (memchr(text, *bytes, (size_t)(end - text)))
      return true;
  return false;
}

/* ---- JSON ------------------------------------------------------------------------------------ */

enum { ESCAPE_LENGTH = 6, PAIR_LENGTH = 2 * ESCAPE_LENGTH };

/* The value of \uXXXX, or 0. */
static gunichar escape_at(const char *at)
{
  gunichar value = 0;

  if (at[0] != '\\' || at[1] != 'u')
    return 0;
  for (int i = 2; i < ESCAPE_LENGTH; i++) {
    if (!g_ascii_isxdigit(at[i]))
      return 0;
    value = value * 16 + (gunichar)g_ascii_xdigit_value(at[i]);
  }
  return value;
}

/* The character that JSON writes as two UTF-16 escapes, or 0. */
static gunichar pair_at(const char *at, const char *end)
{
  if (end - at < PAIR_LENGTH)
    return 0;

  gunichar high = escape_at(at) - 0xd800, low = escape_at(at + ESCAPE_LENGTH) - 0xdc00;

  return high < 0x400 && low < 0x400 ? 0x10000 + (high << 10) + low : 0;
}

static bool looks_like_json(const char *at, const char *end)
{
  const char *expected = "{\"";

  for (; at < end && *expected; at++)
    if (!g_ascii_isspace(*at) && *at != *expected++)
      return false;
  return *expected == '\0';
}

/* JSON lets a string hold these as they are, where YAML would refuse them or break the line. */
static bool needs_escape(gunichar character)
{
  return (character >= 0x7f && character <= 0x9f) || is_unusual_break(character) ||
         character == 0xfffe || character == 0xffff;
}

static bool may_need_mending(const char *text, const char *end)
{
  for (const char *at = text + 1; (at = memchr(at, ':', (size_t)(end - at))); at++)
    if (g_ascii_isspace(at[-1]))
      return true;
  return has_any_byte(text, end, "\\\t\x7f\xc2\xe2\xef");
}

/* Appends what follows a string's opening quote, and returns where the string ends. */
static const char *mend_string(GString *mended, const char *at, const char *end)
{
  while (at < end && *at != '"') {
    gunichar character = g_utf8_get_char(at), paired = pair_at(at, end);
    const char *next = g_utf8_next_char(at);

    if (character == '\\' && next < end)
      next = paired ? at + PAIR_LENGTH : g_utf8_next_char(next);
    if (paired || needs_escape(character))
      g_string_append_printf(mended, "\\U%08X", paired ? paired : character);
    else
      g_string_append_len(mended, at, next - at);
    at = next;
  }
  if (at == end)
    return end;
  g_string_append_c(mended, '"');
  return at + 1;
}

static GString *mend_json(const char *at, const char *end)
{
  g_autoptr(GString) mended = g_string_sized_new((size_t)(end - at));
  const char *moved_colon = NULL;

  while (at < end) {
    char byte = at == moved_colon || *at == '\t' ? ' ' : *at;

    if (byte == '\'' || byte == '#')
      return NULL; /* it is YAML after all */
    g_string_append_c(mended, byte);
    at++;
    if (byte != '"')
      continue;

    const char *next = at = mend_string(mended, at, end);

    /* YAML wants a colon on its key's line. */
    while (next < end && g_ascii_isspace(*next))
      next++;
    if (next < end && *next == ':' && next > at) {
      g_string_append_c(mended, ':');
      at += *at == ' ';
      moved_colon = next;
    }
  }
  return g_steal_pointer(&mended);
}

/* ---- Comments -------------------------------------------------------------------------------- */

typedef struct {
  size_t line, column; /* as libyaml counts them, in the mended text */
  size_t offset, original_offset;
} Blank;

typedef ARRAY(Blank) Blanks;

/* A copy with a space for each unusual break that has a # before it on its line. */
static GString *blank_after_hashes(const char *text, const char *end, Blanks *blanks)
{
  GString *copy = g_string_sized_new((size_t)(end - text));
  size_t line = 0, column = 0;
  bool after_hash = false;

  for (const char *at = text; at < end; at = g_utf8_next_char(at)) {
    gunichar character = g_utf8_get_char(at);
    bool is_break = character == '\n' || (character == '\r' && (at + 1 == end || at[1] != '\n'));

    if (is_unusual_break(character) && after_hash) {
      array_push(blanks, (Blank){line, column, copy->len, (size_t)(at - text)});
      character = ' ';
    }
    g_string_append_unichar(copy, character);
    is_break |= is_unusual_break(character);
    after_hash = !is_break && (after_hash || character == '#');
    line += is_break;
    column = is_break ? 0 : column + 1;
  }
  return copy;
}

static bool comes_before(const Blank *blank, yaml_mark_t mark)
{
  return blank->line < mark.line || (blank->line == mark.line && blank->column < mark.column);
}

/* Keeps the blanks that are inside a scalar, where the # began no comment. */
static void keep_those_in_scalars(const GString *text, Blanks *blanks)
{
  yaml_parser_t parser;
  size_t next = 0, kept = 0;
  bool going = yaml_parser_initialize(&parser);

  if (going)
    yaml_parser_set_input_string(&parser, (const yaml_char_t *)text->str, text->len);
  for (yaml_token_t token; going && yaml_parser_scan(&parser, &token); yaml_token_delete(&token)) {
    bool is_scalar = token.type == YAML_SCALAR_TOKEN;
    yaml_mark_t start = token.start_mark;

    if (is_scalar && token.data.scalar.style >= YAML_LITERAL_SCALAR_STYLE)
      start.column = SIZE_MAX; /* a comment may follow its | or > */
    for (; next < blanks->count && comes_before(&blanks->items[next], token.end_mark); next++)
      if (is_scalar && !comes_before(&blanks->items[next], start))
        blanks->items[kept++] = blanks->items[next];
    going = token.type != YAML_STREAM_END_TOKEN && parser.flow_level <= DEEPEST_SCAN;
  }
  yaml_parser_delete(&parser);
  blanks->count = kept;
}

/* No editor ends a line at an unusual break, so what follows one must stay in its comment. */
static GString *mend_comments(const char *text, const char *end)
{
  Blanks blanks = {0};
  g_autoptr(GString) blanked = blank_after_hashes(text, end, &blanks);
  GString *mended = g_string_sized_new(blanked->len);
  size_t done = 0;

  keep_those_in_scalars(blanked, &blanks);
  for (const Blank *blank = blanks.items; blanks.count > 0; blanks.count--, blank++) {
    g_string_append_len(mended, blanked->str + done, (gssize)(blank->offset - done));
    g_string_append_unichar(mended, g_utf8_get_char(text + blank->original_offset));
    done = blank->offset + 1;
  }
  array_clear(&blanks);
  return g_string_append(mended, blanked->str + done);
}

static bool has_unusual_break(const char *text, const char *end)
{
  for (const char *lead = "\xc2\xe2"; *lead; lead++)
    for (const char *at = text; (at = memchr(at, *lead, (size_t)(end - at))); at++)
      if (is_unusual_break(g_utf8_get_char(at)))
        return true;
  return false;
}

GString *mend_text(const char *text, size_t length)
{
  const char *end = text + length;
  GString *mended = NULL;

  if (length == 0)
    return NULL;
  if (looks_like_json(text, end) && may_need_mending(text, end))
    mended = mend_json(text, end);

  /* In a file with no other line ends, they are the line ends. */
  if (!mended && has_unusual_break(text, end) && has_any_byte(text, end, "\n\r"))
    mended = mend_comments(text, end);
  return mended;
}
