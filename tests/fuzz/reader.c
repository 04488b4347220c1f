/* The input is a scenario file. */
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
  fuzz_read((const char *)data, size, NULL);
  return 0;
}
