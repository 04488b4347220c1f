#include "model/selector.h"

CaromSelector *selector_new(uint32_t type_count, const char *text)
{
  uint32_t words = type_count / 64 + 1;
  CaromSelector *selector = g_malloc0(sizeof *selector + words * sizeof(uint64_t));

  selector->text = text;
  selector->words = words;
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
