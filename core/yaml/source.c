#include "yaml/source.h"

#include "yaml/mend.h"

#include <carom/text.h>
#include <errno.h>
#include <string.h>
#include <sys/stat.h>

enum {
  LARGE_FILE = 1 << 20,
  READ_SIZE = 1 << 16,
  EXCERPT_LEAD = 80, /* the most characters shown before a column */
  EXCERPT_WIDTH = 120,
};

Source *source_new(const char *name, const char *text, size_t length)
{
  Source *source = g_new(Source, 1);

  *source = (Source){.name = g_strdup(name), .has_lines = true, .text = text, .length = length};
  return source;
}

void source_free(Source *source)
{
  g_free(source->name);
  g_free(source->buffer);
  g_free(source);
}

static void take_text(Source *source, char *text, size_t length)
{
  g_free(source->buffer);
  source->text = source->buffer = text;
  source->length = length;
  source->seen_line = 0;
}

static void rewrite(Source *source, char *text, size_t length)
{
  take_text(source, text, length);
  source->rewritten = true;
}

static int read_stream(Source *source, FILE *file, size_t expected, size_t most)
{
  g_autofree char *text = NULL;
  size_t length = 0;

  for (size_t room = expected + 1;; room = MIN(room * 2 + READ_SIZE, most + 1)) {
    char *grown = g_try_realloc(text, room);

    if (!grown)
      return ENOMEM;
    text = grown;
    length += fread(text + length, 1, room - length, file);
    if (ferror(file))
      return errno;
    if (length > most)
      return EFBIG;
    if (length < room)
      break;
  }
  take_text(source, g_steal_pointer(&text), length);
  return 0;
}

int source_read(Source *source, size_t most)
{
  FILE *file = fopen(source->name, "rbe");
  struct stat status;

  if (!file)
    return errno;
  source->on_disk = fstat(fileno(file), &status) == 0 && S_ISREG(status.st_mode);

  uint64_t size = source->on_disk ? (uint64_t)status.st_size : 0;
  int fault = size > most ? EFBIG : read_stream(source, file, size, most);

  (void)fclose(file);
  return fault;
}

/* ---- Encodings ------------------------------------------------------------------------------- */

static bool starts_with(const Source *source, const char *bytes, size_t count)
{
  return source->length >= count && memcmp(source->text, bytes, count) == 0;
}

/* As YAML has it: by the byte-order mark, or else by the zeros around a first ASCII character. */
static const char *wide_encoding(const Source *source)
{
  bool has_four = source->length >= 4;

  if (starts_with(source, "\xff\xfe\0\0", 4) ||
      (has_four && source->text[0] && memcmp(source->text + 1, "\0\0\0", 3) == 0))
    return "UTF-32LE";
  if (starts_with(source, "\0\0\xfe\xff", 4) ||
      (has_four && starts_with(source, "\0\0\0", 3) && source->text[3]))
    return "UTF-32BE";
  if (source->length < 2)
    return NULL;
  if (starts_with(source, "\xff\xfe", 2) || (source->text[0] && !source->text[1]))
    return "UTF-16LE";
  if (starts_with(source, "\xfe\xff", 2) || (!source->text[0] && source->text[1]))
    return "UTF-16BE";
  return NULL;
}

/* How much is surely ASCII with no zero. This is several times as fast as GLib's validation. */
static size_t ascii_prefix(const Source *source)
{
  const uint64_t ones = UINT64_MAX / 0xff;
  size_t length = 0;

  for (uint64_t word; length + sizeof word <= source->length; length += sizeof word) {
    memcpy(&word, source->text + length, sizeof word);
    if ((word | (word - ones)) & ones * 0x80)
      break;
  }
  return length;
}

void source_mend(Source *source)
{
  GString *mended = mend_text(source->text, source->length);

  source->is_yaml = true;
  if (mended) {
    size_t length = mended->len;

    rewrite(source, g_string_free(mended, FALSE), length);
  }
}

const char *source_decode(Source *source, size_t *offset)
{
  const char *encoding = wide_encoding(source);
  const char *end = NULL;

  *offset = 0;
  if (encoding) {
    size_t length = 0;
    char *text =
        g_convert(source->text, (gssize)source->length, "UTF-8", encoding, NULL, &length, NULL);

    if (!text)
      return "this file starts as UTF-16 or UTF-32 but is damaged, or is not text; save it as "
             "UTF-8";
    rewrite(source, text, length);
  }
  if (starts_with(source, "\xef\xbb\xbf", 3)) {
    source->text += 3;
    source->length -= 3;
  }

  size_t plain = ascii_prefix(source);

  if (g_utf8_validate_len(source->text + plain, source->length - plain, &end))
    return NULL;
  *offset = (size_t)(end - source->text);
  if (*end == '\0')
    return "there is a zero byte here, so this is not a text file";
  return "this is not UTF-8; it may be Latin-1 or Windows-1252, so save the file as UTF-8";
}

static bool is_large_file(const Source *source)
{
  return source->on_disk && source->length > LARGE_FILE;
}

void source_put_away(Source *source)
{
  if (is_large_file(source))
    take_text(source, NULL, 0);
}

FILE *source_stream(Source *source)
{
  FILE *file = is_large_file(source) && !source->rewritten ? fopen(source->name, "rbe") : NULL;

  if (!file)
    return NULL;
  if (fseek(file, source->text - source->buffer, SEEK_SET) != 0) {
    (void)fclose(file);
    return NULL;
  }
  source_put_away(source);
  return file;
}

static bool bring_back(Source *source)
{
  size_t offset = 0;

  if (source->text || !source->on_disk)
    return source->text != NULL;
  source_read(source, MAX_SOURCE_BYTES);
  if (source->text && !source_decode(source, &offset) && source->is_yaml)
    source_mend(source);
  return source->text != NULL;
}

/* ---- Lines ----------------------------------------------------------------------------------- */

/* The bytes of the line break at an offset, or 0. libyaml also breaks at NEL, LS and PS. */
static size_t break_at(const Source *source, size_t offset)
{
  const char *at = source->text + offset;
  size_t left = source->length - offset;

  switch (*at) {
  case '\n':
    return 1;
  case '\r':
    return left > 1 && at[1] == '\n' ? 2 : 1;
  case '\xc2':
    return left > 1 && at[1] == '\x85' ? 2 : 0;
  case '\xe2':
    return left > 2 && at[1] == '\x80' && (at[2] == '\xa8' || at[2] == '\xa9') ? 3 : 0;
  default:
    return 0;
  }
}

static size_t line_end(const Source *source, size_t offset)
{
  while (offset < source->length && !break_at(source, offset))
    offset++;
  return offset;
}

static bool starts_character(char byte)
{
  return (byte & 0xc0) != 0x80;
}

Spot source_spot(Source *source, size_t offset)
{
  Spot spot = {source, 1, 1};

  if (!bring_back(source))
    return (Spot){source};
  for (size_t at = 0; at < MIN(offset, source->length);) {
    size_t gap = break_at(source, at);

    spot.line += gap > 0;
    spot.column = gap ? 1 : spot.column + starts_character(source->text[at]);
    at += MAX(gap, 1);
  }
  return spot;
}

const char *source_line(Source *source, uint32_t line, size_t *length)
{
  if (line == 0 || !bring_back(source))
    return NULL;
  if (source->seen_line == 0 || source->seen_line > line) {
    source->seen_line = 1;
    source->seen_offset = 0;
  }
  for (;; source->seen_line++) {
    size_t end = line_end(source, source->seen_offset);

    *length = end - source->seen_offset;
    if (source->seen_line == line)
      return source->text + source->seen_offset;
    if (end == source->length)
      return NULL;
    source->seen_offset = end + break_at(source, end);
  }
}

size_t source_indent(Source *source, uint32_t line)
{
  size_t length = 0, indent = 0;
  const char *text = source_line(source, line, &length);

  while (text && indent < length && text[indent] == ' ')
    indent++;
  return text && indent == length ? SIZE_MAX : indent;
}

/* Unlike g_utf8_offset_to_pointer(), this stays inside text that is not valid. */
static const char *skip_characters(const char *at, const char *end, size_t count)
{
  for (; at < end && count > 0; count--)
    for (int bytes = 0; ++at < end && !starts_character(*at) && ++bytes < 4;)
      continue;
  return at;
}

/* Returns how many columns of a terminal the text takes. */
static int append_shown(GString *out, const char *from, const char *to)
{
  g_autofree char *text = g_strdelimit(g_strndup(from, (size_t)(to - from)), "\t", ' ');
  g_autofree char *shown = carom_printable(text);
  int width = 0;

  for (const char *at = shown; *at; at = g_utf8_next_char(at)) {
    gunichar character = g_utf8_get_char(at);

    width += g_unichar_iszerowidth(character) ? 0 : 1 + g_unichar_iswide(character);
  }
  g_string_append(out, shown);
  return width;
}

void source_append_excerpt(Spot spot, GString *out)
{
  size_t length = 0;
  const char *line = spot.source->has_lines ? source_line(spot.source, spot.line, &length) : NULL;

  if (!line || length == 0)
    return;

  size_t lead = MIN(spot.column - 1, EXCERPT_LEAD);
  const char *end = line + length;
  const char *first = skip_characters(line, end, spot.column - 1 - lead);
  const char *caret = skip_characters(first, end, lead);
  const char *last = skip_characters(caret, end, EXCERPT_WIDTH - lead);
  const char *cut = first > line ? "..." : "";
  int margin = MAX(5, snprintf(NULL, 0, "%u", spot.line));

  g_string_append_printf(out, "\n%*u | %s", margin, spot.line, cut);

  int indent = (int)strlen(cut) + append_shown(out, first, caret);

  append_shown(out, caret, last);
  g_string_append_printf(out, "%s\n%*s | %*s^", last < end ? "..." : "", margin, "", indent, "");
}
