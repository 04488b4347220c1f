#include "save/stream.h"

void stream_refuse(Stream *stream, const char *format, ...)
{
  va_list arguments;

  if (stream->error)
    return;
  va_start(arguments, format);
  stream->error = g_error_new_valist(CAROM_ERROR, CAROM_ERROR_INPUT, format, arguments);
  va_end(arguments);
  stream->at = stream->end;
}

uint64_t stream_long_count(Stream *stream, uint64_t count, uint8_t first)
{
  uint64_t sum = first & 127;

  for (unsigned shift = 7; shift < 64; shift += 7) {
    uint64_t rest = count >> shift;
    uint8_t byte = stream_byte(stream, rest < 128 ? (uint8_t)rest : (uint8_t)rest | 128);

    sum |= (uint64_t)(byte & 127) << shift;
    if (byte < 128)
      return sum;
  }
  return stream_require(stream, false, "a number that is too long");
}

const char *stream_text(Stream *stream, const char *text)
{
  size_t size = stream_length(stream, text ? strlen(text) + 1 : 0);
  char *place = size > 0 ? (char *)stream_take(stream, size) : NULL;

  if (!place)
    return NULL;
  if (text && !stream->is_reading) {
    memcpy(place, text, size);
    return text;
  }
  return stream_require(stream, memchr(place, 0, size) == place + size - 1, "a broken text") ? place
                                                                                             : NULL;
}
