/* The input is the `rows` of a map, which go into a scenario as a block of lines. */
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
  g_autoptr(GString) text = g_string_new(
      "types: {a: {shape: {circle: 1}}}\n"
      "objects:\n"
      "- map:\n"
      "    cell: 16\n"
      "    legend: {'#': a, \u00e9: a, '@': {type: a, name: me}, o: {type: a, owner: me}}\n"
      "    rows: |2\n"
      "      ");

  for (size_t i = 0; i < size; i++) {
    g_string_append_c(text, (char)data[i]);
    g_string_append(text, data[i] == '\n' ? "      " : "");
  }
  fuzz_read(text->str, text->len, NULL);
  return 0;
}
