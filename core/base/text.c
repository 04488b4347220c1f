#include <carom/text.h>

#include <string.h>

/* Longer words are not compared: nobody types one, and the cost grows with the square. */
enum { MAX_WORD = 64 };

#define NOT_UTF8 ((gunichar)-1)

/* Takes one character, or one byte that begins none. */
static gunichar take_character(const char **text)
{
  gunichar c = g_utf8_get_char_validated(*text, -1);
  if (c == NOT_UTF8 || c == (gunichar)-2) {
    ++*text;
    return NOT_UTF8;
  }
  *text = g_utf8_next_char(*text);
  return c;
}

/* Besides the control characters: those that end a line, those that reorder one, and the two that
 * XML forbids. */
static bool is_unsafe(gunichar c)
{
  return c < 0x20 || (c >= 0x7f && c <= 0x9f) || (c >= 0x2028 && c <= 0x202e) ||
         (c >= 0x2066 && c <= 0x2069) || c == 0xfffe || c == 0xffff;
}

static const char *short_escape(gunichar c)
{
  return c == '\n' ? "\\n" : c == '\r' ? "\\r" : c == '\t' ? "\\t" : NULL;
}

void carom_append_json_string(GString *json, const char *text)
{
  g_string_append_c(json, '"');
  while (*text) {
    gunichar c = take_character(&text);
    if (c == '"' || c == '\\')
      g_string_append_c(json, '\\');

    if (c == NOT_UTF8)
      g_string_append_unichar(json, 0xfffd);
    else if (short_escape(c))
      g_string_append(json, short_escape(c));
    else if (is_unsafe(c))
      g_string_append_printf(json, "\\u%04x", c);
    else
      g_string_append_unichar(json, c);
  }
  g_string_append_c(json, '"');
}

char *carom_printable(const char *text)
{
  GString *printable = g_string_new(NULL);
  while (*text) {
    guchar byte = (guchar)*text;
    gunichar c = take_character(&text);

    if (short_escape(c))
      g_string_append(printable, short_escape(c));
    else if (c != NOT_UTF8 && !is_unsafe(c))
      g_string_append_unichar(printable, c);
    else if (c == NOT_UTF8 || c < 0x80)
      g_string_append_printf(printable, "\\x%02x", byte);
    else
      g_string_append_printf(printable, "\\u%04x", c);
  }
  return g_string_free(printable, FALSE);
}

/* A word without the differences that hardly count. */
typedef struct {
  gunichar letters[MAX_WORD];
  int length;
} Word;

static bool fold(const char *text, Word *word)
{
  for (word->length = 0; *text && word->length < MAX_WORD;) {
    gunichar c = take_character(&text);
    word->letters[word->length++] = c == '_' || c == ' ' ? '-' : g_unichar_tolower(c);
  }
  return !*text;
}

/* How many letters must be added, dropped, changed or swapped with a neighbour. */
static int edit_distance(const Word *a, const Word *b)
{
  int rows[3][MAX_WORD + 1] = {0};
  for (int j = 0; j <= b->length; j++)
    rows[0][j] = j;

  for (int i = 1; i <= a->length; i++) {
    int *row = rows[i % 3];
    const int *above = rows[(i + 2) % 3], *two_above = rows[(i + 1) % 3];
    row[0] = i;
    for (int j = 1; j <= b->length; j++) {
      int changed = above[j - 1] + (a->letters[i - 1] != b->letters[j - 1]);
      int added = MIN(above[j], row[j - 1]) + 1;
      row[j] = MIN(changed, added);
      if (i > 1 && j > 1 && a->letters[i - 1] == b->letters[j - 2] &&
          a->letters[i - 2] == b->letters[j - 1])
        row[j] = MIN(row[j], two_above[j - 2] + 1);
    }
  }
  return rows[a->length % 3][b->length];
}

static bool begins_with(const Word *word, const Word *start)
{
  return start->length >= 3 && start->length <= word->length &&
         memcmp(word->letters, start->letters, (size_t)start->length * sizeof(gunichar)) == 0;
}

/* Lower is nearer. A slip in a third of the letters is near; so, less, is "vel" to "velocity". */
static int remoteness(const Word *word, const Word *candidate)
{
  int longer = MAX(word->length, candidate->length);
  int allowed = (longer + 1) / 3;
  int extra = ABS(word->length - candidate->length);

  int distance = extra <= allowed ? edit_distance(word, candidate) : G_MAXINT;
  if (distance <= allowed)
    return distance;
  if (begins_with(word, candidate) || begins_with(candidate, word))
    return MAX_WORD + extra;
  return G_MAXINT;
}

const char *carom_nearest_word(const char *word, const char *const *candidates, size_t count)
{
  Word typed, candidate;
  if (!fold(word, &typed))
    return NULL;

  const char *nearest = NULL;
  int least = G_MAXINT;
  for (size_t i = 0; i < count; i++) {
    if (!candidates[i] || !fold(candidates[i], &candidate))
      continue;
    int score = remoteness(&typed, &candidate);
    if (score < least) {
      least = score;
      nearest = candidates[i];
    }
  }
  return nearest;
}
