#include "match.h"

#include <string.h>

enum { MAX_DEPTH = 200 };

/* A part of a pattern that stands for one character: a letter, a dot, a class or a set. */
typedef struct {
  const char *start, *end;
} Item;

static const char *match(Matcher *matcher, const char *at, const char *pattern);

/* ---- Single characters ----------------------------------------------------------------------- */

static bool is_in_class(char letter, char class)
{
  static const char names[] = "acdglpsuwx";
  static const guint16 bits[] = {G_ASCII_ALPHA, G_ASCII_CNTRL, G_ASCII_DIGIT, G_ASCII_GRAPH,
                                 G_ASCII_LOWER, G_ASCII_PUNCT, G_ASCII_SPACE, G_ASCII_UPPER,
                                 G_ASCII_ALNUM, G_ASCII_XDIGIT};
  const char *name = class ? strchr(names, class | ('a' - 'A')) : NULL;

  if (!name || !g_ascii_isalpha(class))
    return letter == class;

  bool is_in = g_ascii_table[(guchar)letter] & bits[name - names] ||
               (*name == 's' && letter == '\v'); /* which GLib does not call a space */

  return is_in == g_ascii_islower(class);
}

static bool is_in_set(char letter, Item set)
{
  bool negated = set.start[1] == '^';
  const char *last = set.end - 1;

  for (const char *at = set.start + 1 + negated; at < last; at++) {
    bool is_in = letter == *at;

    if (*at == '%') {
      is_in = is_in_class(letter, *++at);
    } else if (at[1] == '-' && at + 2 < last) {
      is_in = (guchar)letter >= (guchar)at[0] && (guchar)letter <= (guchar)at[2];
      at += 2;
    }
    if (is_in)
      return !negated;
  }
  return negated;
}

static Item read_item(const Matcher *matcher, const char *start)
{
  const char *at = start + 1, *end = matcher->pattern_end;

  if (*start == '%' && at++ == end)
    luaL_error(matcher->L, "malformed pattern (ends with '%%')");
  if (*start != '[')
    return (Item){start, at};

  /* A bracket that comes first in a set is one of its members. */
  at += at < end && *at == '^';
  for (const char *first = at; at < end; at += *at == '%' && at + 1 < end ? 2 : 1)
    if (*at == ']' && at > first)
      return (Item){start, at + 1};
  luaL_error(matcher->L, "malformed pattern (missing ']')");
  return (Item){start, end};
}

static bool accepts(const Matcher *matcher, Item item, const char *at)
{
  vm_spend(matcher->L, 1 + (item.end - item.start) / 4);
  if (at == matcher->text_end)
    return false;
  if (*item.start == '%')
    return is_in_class(*at, item.start[1]);
  if (*item.start == '[')
    return is_in_set(*at, item);
  return *item.start == '.' || *item.start == *at;
}

/* ---- What may have to be tried again --------------------------------------------------------- */

/* Matches an item from `least` to `most` times, the most first, and then the rest of the pattern.
 */
static const char *match_greedily(Matcher *matcher, const char *at, Item item, ptrdiff_t least,
                                  ptrdiff_t most)
{
  const char *end = NULL;
  ptrdiff_t count = 0;

  while (count < most && accepts(matcher, item, at + count))
    count++;
  for (; !end && count >= least; count--)
    end = match(matcher, at + count, item.end + 1);
  return end;
}

static const char *match_lazily(Matcher *matcher, const char *at, Item item)
{
  const char *end = NULL;

  while (!(end = match(matcher, at, item.end + 1)) && accepts(matcher, item, at))
    at++;
  return end;
}

static const char *open_capture(Matcher *matcher, const char *at, const char *pattern)
{
  bool is_position = pattern < matcher->pattern_end && *pattern == ')';

  if (matcher->capture_count == MAX_CAPTURES)
    luaL_error(matcher->L, "too many captures");
  matcher->captures[matcher->capture_count].start = at;
  matcher->captures[matcher->capture_count++].length =
      is_position ? CAPTURE_POSITION : CAPTURE_OPEN;

  const char *end = match(matcher, at, pattern + is_position);

  matcher->capture_count -= !end;
  return end;
}

static const char *close_capture(Matcher *matcher, const char *at, const char *pattern)
{
  for (int i = matcher->capture_count - 1; i >= 0; i--) {
    if (matcher->captures[i].length != CAPTURE_OPEN)
      continue;
    matcher->captures[i].length = at - matcher->captures[i].start;

    const char *end = match(matcher, at, pattern);

    if (!end)
      matcher->captures[i].length = CAPTURE_OPEN;
    return end;
  }
  luaL_error(matcher->L, "invalid pattern capture");
  return NULL;
}

/* ---- What matches one way or not at all ------------------------------------------------------ */

static const char *match_balance(const Matcher *matcher, const char *at, const char *pair)
{
  if (matcher->pattern_end - pair < 2)
    luaL_error(matcher->L, "malformed pattern (missing arguments to '%%b')");
  if (at == matcher->text_end || *at != pair[0])
    return NULL;
  for (size_t open = 1; ++at < matcher->text_end;) {
    vm_spend(matcher->L, 1);
    if (*at == pair[1] && --open == 0)
      return at + 1;
    open += *at == pair[0] && *at != pair[1];
  }
  return NULL;
}

static const char *match_frontier(const Matcher *matcher, const char *at, const char **pattern)
{
  if (*pattern == matcher->pattern_end || **pattern != '[')
    luaL_error(matcher->L, "missing '[' after '%%f' in pattern");

  Item set = read_item(matcher, *pattern);

  *pattern = set.end;
  vm_spend(matcher->L, set.end - set.start);

  /* Lua ends every string with a NUL. */
  return !is_in_set(at > matcher->text ? at[-1] : '\0', set) && is_in_set(*at, set) ? at : NULL;
}

static const char *match_again(const Matcher *matcher, const char *at, int number)
{
  if (number < 1 || number > matcher->capture_count ||
      matcher->captures[number - 1].length == CAPTURE_OPEN) {
    luaL_error(matcher->L, "invalid capture index %%%d in pattern", number);
    return NULL;
  }

  ptrdiff_t length = matcher->captures[number - 1].length;

  if (length < 0 || length > matcher->text_end - at)
    return NULL;
  vm_spend(matcher->L, length / 16);
  return memcmp(matcher->captures[number - 1].start, at, length) == 0 ? at + length : NULL;
}

/* Matches %b, %f or %1, and moves the pattern past it. */
static const char *match_escape(const Matcher *matcher, const char *at, const char **pattern)
{
  char kind = (*pattern)[1];

  *pattern += 2;
  if (kind == 'f')
    return match_frontier(matcher, at, pattern);
  if (kind != 'b')
    return match_again(matcher, at, kind - '0');
  at = match_balance(matcher, at, *pattern);
  *pattern += 2;
  return at;
}

/* ---- A whole pattern ------------------------------------------------------------------------- */

static const char *match_rest(Matcher *matcher, const char *at, const char *pattern)
{
  while (at && pattern < matcher->pattern_end) {
    vm_spend(matcher->L, 1);
    if (*pattern == '(')
      return open_capture(matcher, at, pattern + 1);
    if (*pattern == ')')
      return close_capture(matcher, at, pattern + 1);
    if (*pattern == '$' && pattern + 1 == matcher->pattern_end)
      return at == matcher->text_end ? at : NULL;
    if (*pattern == '%' &&
        (pattern[1] == 'b' || pattern[1] == 'f' || g_ascii_isdigit(pattern[1]))) {
      at = match_escape(matcher, at, &pattern);
      continue;
    }

    Item item = read_item(matcher, pattern);
    char count = *item.end;

    if (count != '?' && count != '*' && count != '+' && count != '-') {
      at = accepts(matcher, item, at) ? at + 1 : NULL;
      pattern = item.end;
    } else if (count != '+' && !accepts(matcher, item, at)) {
      pattern = item.end + 1;
    } else if (count == '-') {
      return match_lazily(matcher, at, item);
    } else {
      return match_greedily(matcher, at, item, count == '+', count == '?' ? 1 : PTRDIFF_MAX);
    }
  }
  return at;
}

static const char *match(Matcher *matcher, const char *at, const char *pattern)
{
  if (++matcher->depth > MAX_DEPTH)
    luaL_error(matcher->L, "pattern too complex");
  at = match_rest(matcher, at, pattern);
  matcher->depth--;
  return at;
}

const char *match_at(Matcher *matcher, const char *at)
{
  matcher->depth = matcher->capture_count = 0;
  vm_spend(matcher->L, 1);
  return match(matcher, at, matcher->pattern);
}
