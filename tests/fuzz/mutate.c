/* Almost no change to random bytes leaves a scenario that loads, so most mutations change a number,
 * a word or a line instead. */
#include <glib.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t most);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most, unsigned seed);

typedef struct {
  gssize start, length;
} Span;

static bool in_number(char byte)
{
  return g_ascii_isdigit(byte) || byte == '.';
}

static bool in_word(char byte)
{
  return g_ascii_isalpha(byte) || byte == '-';
}

static bool in_line(char byte)
{
  return byte != '\n';
}

/* The run of such bytes at or after a random place. */
static Span pick(const GString *text, GRand *random, bool (*belongs)(char))
{
  size_t start = (size_t)g_rand_int_range(random, 0, (gint32)text->len + 1);

  while (start < text->len && !belongs(text->str[start]))
    start++;

  size_t end = start;

  while (start > 0 && belongs(text->str[start - 1]))
    start--;
  while (end < text->len && belongs(text->str[end]))
    end++;
  return (Span){(gssize)start, (gssize)(end - start)};
}

static char *copy_of(const GString *text, Span span)
{
  return g_strndup(text->str + span.start, (size_t)span.length);
}

static void replace(GString *text, Span span, const char *with)
{
  g_string_insert(g_string_erase(text, span.start, span.length), span.start, with);
}

static void mutate(GString *text, GRand *random)
{
  static const char *const numbers[] = {
      "0",   "1",    "2",     "3",    "0.5",  "-1",     "-7.25",  "64",    "90",   "1000",
      "1e6", "1e12", "-1e12", "1e-6", "1e-9", "1e-160", "5e-324", "1e308", "9e15", "infinite"};
  static bool (*const kinds[])(char) = {in_number, in_number, in_word, in_line};
  bool (*belongs)(char) = kinds[g_rand_int_range(random, 0, G_N_ELEMENTS(kinds))];
  g_autofree char *other = copy_of(text, pick(text, random, belongs));
  Span span = pick(text, random, belongs);

  if (belongs == in_number && g_rand_boolean(random))
    replace(text, span, numbers[g_rand_int_range(random, 0, G_N_ELEMENTS(numbers))]);
  else if (belongs != in_line)
    replace(text, span, other);
  else if (g_rand_boolean(random))
    replace(text, span, "");
  else
    g_string_insert(g_string_insert_c(text, span.start, '\n'), span.start, other);
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most, unsigned seed)
{
  if (seed % 4 == 0)
    return LLVMFuzzerMutate(data, size, most);

  g_autoptr(GRand) random = g_rand_new_with_seed(seed);
  g_autoptr(GString) text = g_string_new_len((const char *)data, (gssize)size);

  mutate(text, random);
  size = MIN(text->len, most);
  memcpy(data, text->str, size);
  return size;
}
