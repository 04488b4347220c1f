/* Sets of types, and of objects' names. But for selector_holds(), all here is about the types. */
#pragma once

#include <carom/base.h>

enum { MAX_TYPES = 4096 };

struct CaromSelector {
  const char *text; /* as written */
  uint32_t words, name_count;
  const CaromName *names;       /* in ascending order */
  const CaromSelector *bearers; /* if it is set, a name counts only on an object of these types */
  uint64_t bits[];              /* type 0, that of a sourceless hit, is in `any` alone */
};

/* An empty set with room for types 1 to `type_count`. Free it with g_free(). */
CaromSelector *selector_new(uint32_t type_count, const char *text);

/* The same with one name, which is freed with it. */
CaromSelector *selector_of_name(uint32_t type_count, const char *text, CaromName name);

/* The copy shares the names. */
CaromSelector *selector_copy(const CaromSelector *selector);

/* Adds all of `other`, which has the same room. */
void selector_join(CaromSelector *selector, const CaromSelector *other);

/* The first type after `type`, or 0. */
CaromType selector_next(const CaromSelector *selector, CaromType type);

static inline void selector_add(CaromSelector *selector, CaromType type)
{
  selector->bits[type / 64] |= UINT64_C(1) << (type % 64);
}

static inline void selector_remove(CaromSelector *selector, CaromType type)
{
  selector->bits[type / 64] &= ~(UINT64_C(1) << (type % 64));
}

/* Whether two with the same room have a type in common. */
static inline bool selector_overlaps(const CaromSelector *a, const CaromSelector *b)
{
  for (uint32_t word = 0; word < a->words; word++)
    if (a->bits[word] & b->bits[word] & (word == 0 ? ~UINT64_C(1) : UINT64_MAX))
      return true;
  return false;
}

static inline bool selector_has(const CaromSelector *selector, CaromType type)
{
  return (selector->bits[type / 64] >> (type % 64)) & 1;
}

/* Whether it holds an object of this type and name, which may be 0. */
bool selector_holds(const CaromSelector *selector, CaromType type, CaromName name);

#define SELECTOR_FOREACH(type, selector)                                                           \
  for (CaromType type = selector_next(selector, 0); (type); (type) = selector_next(selector, type))
