/* Values as bytes. Each function here writes a value or reads it, as the stream goes, so that the
 * two directions share one description of the format and cannot drift apart.
 *
 * After its first fault a stream reads only zeros, so callers need check for one only in loops. */
#pragma once

#include "base/array.h"

#include <carom/base.h>
#include <math.h>

typedef struct {
  bool is_reading;
  ARRAY(uint8_t) written;
  const uint8_t *at, *end; /* what is left to read */
  GError *error;
} Stream;

/* Refuses the save, unless it is refused already. A world is checked as it is written too,
 * so that no save is made that could not be opened. */
void stream_refuse(Stream *stream, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Refuses it as damaged, over `what`, unless `holds`. Returns whether it is still sound. */
static inline bool stream_require(Stream *stream, bool holds, const char *what)
{
  if (G_UNLIKELY(!holds))
    stream_refuse(stream, "it is damaged: it has %s", what);
  return !stream->error;
}

/* The next bytes, to fill or to read; NULL if there are not so many. */
static inline uint8_t *stream_take(Stream *stream, size_t size)
{
  if (!stream->is_reading) {
    array_resize(&stream->written, stream->written.count + size);
    return stream->written.items + stream->written.count - size;
  }
  if (!stream_require(stream, size <= (size_t)(stream->end - stream->at), "too few bytes"))
    return NULL;
  stream->at += size;
  return (uint8_t *)stream->at - size;
}

static inline void stream_bytes(Stream *stream, void *bytes, size_t size)
{
  uint8_t *place = stream_take(stream, size);

  if (!place)
    memset(bytes, 0, size);
  else if (stream->is_reading)
    memcpy(bytes, place, size);
  else
    memcpy(place, bytes, size);
}

/* The rest take the value to write, and return the one that was written or read. */

static inline uint8_t stream_byte(Stream *stream, uint8_t byte)
{
  stream_bytes(stream, &byte, 1);
  return byte;
}

/* Eight bytes, the lowest first. */
static inline uint64_t stream_word(Stream *stream, uint64_t word)
{
  word = GUINT64_TO_LE(word);
  stream_bytes(stream, &word, sizeof word);
  return GUINT64_FROM_LE(word);
}

uint64_t stream_long_count(Stream *stream, uint64_t count, uint8_t first);

/* A whole number, seven bits to a byte, the lowest first. */
static inline uint64_t stream_count(Stream *stream, uint64_t count)
{
  uint8_t first = stream_byte(stream, count < 128 ? (uint8_t)count : (uint8_t)count | 128);

  return G_LIKELY(first < 128) ? first : stream_long_count(stream, count, first);
}

/* The same, which is damaged if it is more than `most`. */
static inline uint64_t stream_up_to(Stream *stream, uint64_t count, uint64_t most)
{
  count = stream_count(stream, count);
  return stream_require(stream, count <= most, "a number that is too great") ? count : 0;
}

static inline bool stream_bool(Stream *stream, bool truth)
{
  return stream_up_to(stream, truth, 1);
}

/* The length of a list. Each item takes a byte or more, so a short file cannot ask for much. */
static inline size_t stream_length(Stream *stream, size_t length)
{
  return stream_up_to(stream, length,
                      stream->is_reading ? (size_t)(stream->end - stream->at) : SIZE_MAX);
}

/* A number from `least` to `most`. Most are 0 or 1, so a small whole one takes a byte. */
static inline double stream_number(Stream *stream, double number, double least, double most)
{
  enum { IN_FULL = 255 };
  bool is_small = !signbit(number) && number < IN_FULL && number == (uint8_t)number;
  uint8_t first = stream_byte(stream, is_small ? (uint8_t)number : IN_FULL);
  union {
    double number;
    uint64_t bits;
  } full = {first == IN_FULL ? number : first};

  if (first == IN_FULL)
    full.bits = stream_word(stream, full.bits);
  return stream_require(stream, full.number >= least && full.number <= most,
                        "a number that is out of range")
             ? full.number
             : 0;
}

/* A text, or NULL. One that is read lasts as long as the bytes do. */
const char *stream_text(Stream *stream, const char *text);

static inline void *stream_item(const Stream *stream, void *items, size_t *count, size_t index,
                                size_t item_size)
{
  if (stream->is_reading)
    memset((char *)items + (*count)++ * item_size, 0, item_size);
  return (char *)items + index * item_size;
}

/* Writes an array's length, or reads it, and runs its body for each `item`. An array that is read
 * must be empty, and gains zeroed items one at a time. */
/* NOLINTBEGIN(bugprone-macro-parentheses) */
#define STREAM_EACH(Item, item, stream, array)                                                     \
  for (size_t index_ = 0, length_ = stream_length(stream, (array)->count);                         \
       index_ < length_ && !(stream)->error; index_++)                                             \
    for (Item *item = stream_item(stream, array_reserve(array, index_ + 1), &(array)->count,       \
                                  index_, sizeof *item);                                           \
         item; item = NULL)
/* NOLINTEND(bugprone-macro-parentheses) */
