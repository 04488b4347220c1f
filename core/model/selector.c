#include "model/selector.h"

#include <string.h>

CaromSelector *selector_new(uint32_t type_count, const char *text)
{
  uint32_t words = type_count / 64 + 1;
  CaromSelector *selector = g_malloc0(sizeof *selector + words * sizeof(uint64_t));

  selector->text = text;
  selector->words = words;
  return selector;
}

CaromSelector *selector_of_name(uint32_t type_count, const char *text, CaromName name)
{
  const size_t size = sizeof(CaromSelector) + (type_count / 64 + 1) * sizeof(uint64_t);
  CaromSelector *selector = g_realloc(selector_new(type_count, text), size + sizeof name);

  selector->names = memcpy((char *)selector + size, &name, sizeof name);
  selector->name_count = 1;
  return selector;
}

CaromSelector *selector_copy(const CaromSelector *selector)
{
  return g_memdup2(selector, sizeof *selector + selector->words * sizeof(uint64_t));
}

void selector_join(CaromSelector *selector, const CaromSelector *other)
{
  for (uint32_t i = 0; i < selector->words; i++)
    selector->bits[i] |= other->bits[i];
}

CaromType selector_next(const CaromSelector *selector, CaromType type)
{
  uint64_t wanted = ~UINT64_C(0) << ((type + 1) % 64);

  for (uint32_t word = (type + 1) / 64; word < selector->words; word++, wanted = ~UINT64_C(0))
    if (selector->bits[word] & wanted)
      return word * 64 + (CaromType)__builtin_ctzll(selector->bits[word] & wanted);
  return 0;
}

bool selector_holds(const CaromSelector *selector, CaromType type, CaromName name)
{
  if (selector_has(selector, type))
    return true;
  for (uint32_t low = 0, high = selector->name_count; low < high;) {
    const uint32_t middle = (low + high) / 2;

    if (selector->names[middle] == name)
      return !selector->bearers || selector_has(selector->bearers, type);
    if (selector->names[middle] < name)
      low = middle + 1;
    else
      high = middle;
  }
  return false;
}
