#include "maps/cells.h"

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

/* Each way of decoding fills `cells`, which has room for one more than `count`, and returns how
 * many it found, or FAILED once it has reported an error. */
#define FAILED SIZE_MAX

typedef struct {
  Value data;
  const CellFormat *format;
  uint32_t *cells;
  size_t count;
} Decoder;

static size_t fail(const Decoder *decoder, const char *what, const char *detail)
{
  value_error(decoder->data, "the layer '%s' %s%s", decoder->format->layer, what, detail);
  return FAILED;
}

/* ---- Numbers --------------------------------------------------------------------------------- */

static size_t decode_packed(const Decoder *decoder)
{
  size_t found = MIN(decoder->data.node->count, decoder->count + 1);

  memcpy(decoder->cells, decoder->data.node->bytes, found * sizeof *decoder->cells);
  return found;
}

/* Some programs write a flipped tile's id as a negative number, and some write 1 as 1.0. */
static size_t decode_list(const Decoder *decoder)
{
  size_t found = MIN(decoder->data.node->count, decoder->count + 1);

  for (size_t i = 0; i < found; i++) {
    int64_t cell = 0;

    if (!value_integer(value_item(decoder->data, i), (NumberRange){INT32_MIN, UINT32_MAX}, &cell))
      return FAILED;
    decoder->cells[i] = (uint32_t)cell;
  }
  return found;
}

static size_t decode_csv(const Decoder *decoder)
{
  const char *at = decoder->data.node->text, *end = at + decoder->data.node->count;
  size_t found = 0, columns = MAX(decoder->format->columns, 1);

  for (at = scan_spaces(at, end); at < end && found <= decoder->count; found++) {
    const char *after = scan_cell(at, end, &decoder->cells[found]);
    const char *next = after ? scan_spaces(after, end) : NULL;

    if (!next || (next == after && next < end && *next != ',')) {
      g_autofree char *detail = g_strdup_printf(
          "'%.*s' in row %zu, column %zu, which is not a tile id", (int)MIN(strcspn(at, ",\n"), 20),
          at, found / columns + 1, found % columns + 1);

      return fail(decoder, "has ", detail);
    }
    at = scan_spaces(next + (*next == ','), end);
  }
  return found;
}

/* ---- Bytes ----------------------------------------------------------------------------------- */

static size_t room_of(const Decoder *decoder)
{
  return (decoder->count + 1) * sizeof *decoder->cells;
}

static size_t unpack_zlib(const Decoder *decoder, const uint8_t *bytes, size_t size)
{
  enum { EITHER_HEADER = 32 };
  z_stream stream = {.next_in = bytes,
                     .avail_in = (uInt)size,
                     .next_out = (Bytef *)decoder->cells,
                     .avail_out = (uInt)room_of(decoder)};
  int status = inflateInit2(&stream, MAX_WBITS + EITHER_HEADER);

  if (status == Z_OK)
    status = inflate(&stream, Z_FINISH);

  size_t made = stream.total_out;

  if (status == Z_BUF_ERROR && stream.avail_out > 0)
    made = fail(decoder, "is truncated: its compressed data ends too soon", "");
  else if (status != Z_STREAM_END && status != Z_BUF_ERROR)
    made = fail(decoder, "has damaged compressed data: ", stream.msg ? stream.msg : zError(status));
  inflateEnd(&stream);
  return made;
}

static size_t unpack_zstd(const Decoder *decoder, const uint8_t *bytes, size_t size)
{
  size_t made = ZSTD_decompress(decoder->cells, room_of(decoder), bytes, size);

  switch (ZSTD_getErrorCode(made)) {
  case ZSTD_error_no_error:
    return made;
  case ZSTD_error_dstSize_tooSmall:
    return room_of(decoder);
  case ZSTD_error_srcSize_wrong:
    return fail(decoder, "is truncated: its compressed data ends too soon", "");
  default:
    return fail(decoder, "has damaged compressed data: ", ZSTD_getErrorName(made));
  }
}

/* These return a count of bytes. */
static size_t unpack(const Decoder *decoder, const uint8_t *bytes, size_t size)
{
  const char *compression = decoder->format->compression;

  if (!compression) {
    memcpy(decoder->cells, bytes, MIN(size, room_of(decoder)));
    return MIN(size, room_of(decoder));
  }
  if (g_str_equal(compression, "zlib") || g_str_equal(compression, "gzip"))
    return unpack_zlib(decoder, bytes, size);
  if (g_str_equal(compression, "zstd"))
    return unpack_zstd(decoder, bytes, size);
  return fail(decoder, "has a compression that is not zlib, gzip or zstd: ", compression);
}

static size_t decode_base64(const Decoder *decoder)
{
  static const char alphabet[] =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/= \t\r\n";
  const Node *text = decoder->data.node;
  int state = 0;
  guint save = 0;

  if (strspn(text->text, alphabet) < text->count)
    return fail(decoder, "has data that is not base64", "");

  g_autofree uint8_t *bytes = g_malloc((size_t)text->count / 4 * 3 + 3);
  size_t size = g_base64_decode_step(text->text, text->count, bytes, &state, &save);

  size = unpack(decoder, bytes, size);
  if (size == FAILED)
    return FAILED;
  for (size_t i = 0; G_BYTE_ORDER == G_BIG_ENDIAN && i < size / sizeof(uint32_t); i++)
    decoder->cells[i] = GUINT32_FROM_LE(decoder->cells[i]);
  return size > decoder->count * sizeof(uint32_t) ? decoder->count + 1 : size / sizeof(uint32_t);
}

/* ---- Any encoding ---------------------------------------------------------------------------- */

static size_t decode(const Decoder *decoder)
{
  const char *encoding = decoder->format->encoding;
  const Node *data = decoder->data.node;

  if (data->kind == NODE_PACKED)
    return decode_packed(decoder);
  if (data->kind == NODE_LIST)
    return decode_list(decoder);
  if (data->kind != NODE_SCALAR)
    return fail(decoder, "has data that is neither a list nor a text", "");
  if (!encoding || g_str_equal(encoding, "csv"))
    return decode_csv(decoder);
  if (g_str_equal(encoding, "base64"))
    return decode_base64(decoder);
  return fail(decoder, "has an encoding that is not csv or base64: ", encoding);
}

bool cells_measure(Trees *trees, Value map, const char *columns, const char *rows,
                   CellFormat *format)
{
  const NumberRange range = {0, UINT32_MAX};
  int64_t across = 0, down = 0;

  if (!value_integer(value_require(map, columns, "a layer"), range, &across) ||
      !value_integer(value_require(map, rows, "a layer"), range, &down))
    return false;
  format->columns = (uint32_t)across;
  format->rows = (uint32_t)down;
  return trees_count_cells(trees, map.node->spot, (double)across * (double)down);
}

uint32_t *cells_decode(Value data, const CellFormat *format)
{
  if (!data.node)
    return NULL;

  size_t count = (size_t)format->columns * format->rows;
  g_autofree uint32_t *cells = g_new(uint32_t, count + 1);
  size_t found = decode(&(Decoder){data, format, cells, count});

  if (found == count)
    return g_steal_pointer(&cells);
  if (found < count)
    value_error(data, "the layer '%s' is truncated: it has %zu of its %u by %u cells",
                format->layer, found, format->columns, format->rows);
  else if (found != FAILED)
    value_error(data, "the layer '%s' has more data than its %u by %u cells hold", format->layer,
                format->columns, format->rows);
  return NULL;
}
