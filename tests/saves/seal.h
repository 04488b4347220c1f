/* The size and checksum of a save, written from docs/saves.md alone, for tests that alter one. */
#pragma once

#include <glib.h>
#include <stdint.h>
#include <string.h>

enum { SAVE_HEAD = 24, SAVE_TAIL = 8 };

static inline void seal_put(uint8_t *place, uint64_t word)
{
  word = GUINT64_TO_LE(word);
  memcpy(place, &word, sizeof word);
}

/* Makes at least SAVE_HEAD + SAVE_TAIL bytes pass for undamaged. */
static inline void seal(uint8_t *bytes, size_t size)
{
  const size_t end = size - SAVE_TAIL;
  uint64_t sum = 0;

  seal_put(bytes + 16, size);
  for (size_t at = 0; at <= end; at += 8) {
    uint64_t word = 0;

    memcpy(&word, bytes + at, MIN(8, end - at));
    sum = (sum + 0x9e3779b97f4a7c15) ^ GUINT64_FROM_LE(word);
    sum = (sum ^ sum >> 30) * 0xbf58476d1ce4e5b9;
    sum = (sum ^ sum >> 27) * 0x94d049bb133111eb;
    sum ^= sum >> 31;
  }
  seal_put(bytes + end, sum);
}
