/* Random numbers and hashing. Every release must keep each seed's numbers, so this is frozen. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#define GOLDEN_RATIO_64 UINT64_C(0x9e3779b97f4a7c15)

/* SplitMix64's finaliser: each bit of the input reaches every bit of the output. */
static inline uint64_t scramble(uint64_t bits)
{
  bits = (bits ^ (bits >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
  bits = (bits ^ (bits >> 27)) * UINT64_C(0x94d049bb133111eb);
  return bits ^ (bits >> 31);
}

static inline uint64_t hash_word(uint64_t hash, uint64_t word)
{
  return scramble((hash + GOLDEN_RATIO_64) ^ word);
}

static inline uint64_t hash_words(uint64_t hash, const uint64_t *words, size_t count)
{
  for (size_t i = 0; i < count; i++)
    hash = hash_word(hash, words[i]);
  return hash;
}

static inline uint64_t hash_text(uint64_t hash, const char *text)
{
  for (; text && *text; text++)
    hash = hash_word(hash, (unsigned char)*text);
  return hash_word(hash, 0);
}

/* At least 0 and less than 1. */
static inline double fraction_of(uint64_t bits)
{
  return (double)(bits >> 11) * 0x1p-53;
}

/* Advances a stream, whose first state is the hash of the seed and the stream's own key. */
static inline double random_next(uint64_t *stream)
{
  *stream += GOLDEN_RATIO_64;
  return fraction_of(scramble(*stream));
}
