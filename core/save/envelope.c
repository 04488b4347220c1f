#include "save/envelope.h"

#include "base/random.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <stdio.h>

/* As in PNG, a transfer that took the file for text would change these. */
#define SIGNATURE                                                                                  \
  "\x89"                                                                                           \
  "Carom\r\n"

enum { WORD = 8, VERSION_AT = WORD, SIZE_AT = 2 * WORD, HEAD = 3 * WORD, TAIL = WORD };

static uint64_t word_at(const uint8_t *bytes)
{
  uint64_t word;

  memcpy(&word, bytes, WORD);
  return GUINT64_FROM_LE(word);
}

/* Each step is one to one, so a change within any one word is certain to show. */
static uint64_t checksum(const uint8_t *bytes, size_t size)
{
  uint8_t last[WORD] = {0};
  uint64_t sum = 0;
  size_t at = 0;

  for (; at + WORD <= size; at += WORD)
    sum = hash_word(sum, word_at(bytes + at));
  memcpy(last, bytes + at, size - at);
  return hash_word(sum, word_at(last));
}

void envelope_begin(Stream *stream)
{
  stream_word(stream, word_at((const uint8_t *)SIGNATURE));
  stream_word(stream, SAVE_VERSION);
  stream_word(stream, 0);
}

void envelope_seal(Stream *stream)
{
  uint64_t size = GUINT64_TO_LE(stream->written.count + TAIL);

  memcpy(stream->written.items + SIZE_AT, &size, WORD);
  stream_word(stream, checksum(stream->written.items, stream->written.count));
}

static bool is_signed(const uint8_t *bytes, size_t size)
{
  return size > 0 && memcmp(bytes, SIGNATURE, MIN(size, WORD)) == 0;
}

Stream envelope_open(const void *bytes, size_t size)
{
  const uint8_t *head = bytes;
  Stream stream = {.is_reading = true};

  if (size == 0)
    stream_refuse(&stream, "it is empty");
  else if (size >= 6 && memcmp(&head[1], &SIGNATURE[1], 5) == 0 && !is_signed(head, size))
    stream_refuse(&stream, "it is damaged, perhaps by being copied as text");
  else if (!is_signed(head, size))
    stream_refuse(&stream, "it is not a Carom save");
  else if (size < HEAD + TAIL)
    stream_refuse(&stream, "it is cut short, at %zu bytes", size);
  else if (size < word_at(head + SIZE_AT))
    stream_refuse(&stream, "it is cut short, at %zu of its %" G_GUINT64_FORMAT " bytes", size,
                  word_at(head + SIZE_AT));
  else if (size > word_at(head + SIZE_AT))
    stream_refuse(&stream, "it is damaged: there is more after its end");
  else if (checksum(head, size - TAIL) != word_at(head + size - TAIL))
    stream_refuse(&stream, "it is damaged: its checksum is wrong");
  else if (word_at(head + VERSION_AT) - 1 >= SAVE_VERSION)
    stream_refuse(&stream,
                  "it is of version %" G_GUINT64_FORMAT ", and this Carom reads up to %d; "
                  "open it with a newer one",
                  word_at(head + VERSION_AT), SAVE_VERSION);
  else
    return (Stream){.is_reading = true, .at = head + HEAD, .end = head + size - TAIL};
  return stream;
}

/* The room grows with what has come, since neither the head nor the file need be honest. */
static GBytes *read_save(FILE *file)
{
  g_autofree uint8_t *bytes = g_malloc(HEAD + TAIL);
  size_t room = HEAD + TAIL, size = fread(bytes, 1, room, file);
  uint64_t claimed = size == room && is_signed(bytes, size) ? word_at(bytes + SIZE_AT) : 0;

  while (size == room && size <= claimed) {
    room = claimed < 4 * (uint64_t)room ? (size_t)claimed + 1 : 4 * room;

    uint8_t *grown = g_try_realloc(bytes, room);

    if (!grown)
      return NULL;
    bytes = grown;
    size += fread(bytes + size, 1, room - size, file);
  }
  return ferror(file) ? NULL : g_bytes_new_take(g_steal_pointer(&bytes), size);
}

GBytes *envelope_read_file(const char *path)
{
  FILE *file = g_fopen(path, "rb");
  GBytes *bytes = file ? read_save(file) : NULL;
  int reason = errno;

  if (file)
    (void)fclose(file);
  errno = reason;
  return bytes;
}
