/* Lua's patterns, matched within the budget. The stock matcher can take years and counts nothing.
 */
#pragma once

#include "vm.h"

enum { MAX_CAPTURES = 32, CAPTURE_OPEN = -1, CAPTURE_POSITION = -2 };

typedef struct {
  lua_State *L;
  const char *text, *text_end;
  const char *pattern, *pattern_end;
  int depth, capture_count;
  struct {
    const char *start;
    ptrdiff_t length; /* or CAPTURE_OPEN or CAPTURE_POSITION */
  } captures[MAX_CAPTURES];
} Matcher;

/* Where a match that starts at `at` ends, or NULL. A malformed pattern raises an error. */
const char *match_at(Matcher *matcher, const char *at);
