/* string.find, match, gmatch and gsub, on the matcher that counts its steps. */
#include "library.h"
#include "match.h"

#include <string.h>

static void matcher_init(Matcher *matcher, lua_State *L, int text, int pattern)
{
  size_t length = 0;

  matcher->L = L;
  matcher->text = luaL_checklstring(L, text, &length);
  matcher->text_end = matcher->text + length;
  matcher->pattern = luaL_checklstring(L, pattern, &length);
  matcher->pattern_end = matcher->pattern + length;
}

static bool take_anchor(Matcher *matcher)
{
  bool anchored = *matcher->pattern == '^';

  matcher->pattern += anchored;
  return anchored;
}

/* The offset at which an argument says to start: one past the length if that is beyond the end. */
static lua_Integer start_of(const Matcher *matcher, int argument)
{
  lua_Integer length = matcher->text_end - matcher->text;
  lua_Integer start = luaL_optinteger(matcher->L, argument, 1);

  return start > 0 ? MIN(start - 1, length + 1) : start == 0 ? 0 : length + MAX(start, -length);
}

/* With no captures, the first is the whole match. */
static void push_capture(const Matcher *matcher, int index, const char *start, const char *end)
{
  lua_State *L = matcher->L;

  if (index == 0 && matcher->capture_count == 0)
    lua_pushlstring(L, start, end - start);
  else if (index >= matcher->capture_count)
    luaL_error(L, "invalid capture index %%%d in replacement string", index + 1);
  else if (matcher->captures[index].length == CAPTURE_OPEN)
    luaL_error(L, "unfinished capture");
  else if (matcher->captures[index].length == CAPTURE_POSITION)
    lua_pushinteger(L, matcher->captures[index].start - matcher->text + 1);
  else
    lua_pushlstring(L, matcher->captures[index].start, matcher->captures[index].length);
}

/* A NULL `start` asks only for the captures that the pattern has. */
static int push_captures(const Matcher *matcher, const char *start, const char *end)
{
  int count = MAX(matcher->capture_count, start != NULL);

  luaL_checkstack(matcher->L, count, "too many captures");
  for (int i = 0; i < count; i++)
    push_capture(matcher, i, start, end);
  return count;
}

/* ---- Finding --------------------------------------------------------------------------------- */

static bool is_plain(const Matcher *matcher)
{
  vm_spend(matcher->L, matcher->pattern_end - matcher->pattern);
  for (const char *at = matcher->pattern; at < matcher->pattern_end; at++)
    if (*at && strchr("^$*+?.([%-", *at))
      return false;
  return true;
}

static int find_plain(const Matcher *matcher, const char *from)
{
  size_t length = matcher->pattern_end - matcher->pattern;
  const char *found = memmem(from, matcher->text_end - from, matcher->pattern, length);

  vm_spend(matcher->L, ((found ? found + length : matcher->text_end) - from) / 16);
  if (!found) {
    lua_pushnil(matcher->L);
    return 1;
  }
  lua_pushinteger(matcher->L, found - matcher->text + 1);
  lua_pushinteger(matcher->L, found + length - matcher->text);
  return 2;
}

static int search(lua_State *L, bool wants_place)
{
  Matcher matcher;

  matcher_init(&matcher, L, 1, 2);

  lua_Integer start = start_of(&matcher, 3), length = matcher.text_end - matcher.text;

  if (start <= length && wants_place && (lua_toboolean(L, 4) || is_plain(&matcher)))
    return find_plain(&matcher, matcher.text + start);
  for (lua_Integer last = take_anchor(&matcher) ? MIN(start, length) : length; start <= last;
       start++) {
    const char *end = match_at(&matcher, matcher.text + start);

    if (end && !wants_place)
      return push_captures(&matcher, matcher.text + start, end);
    if (end) {
      lua_pushinteger(L, start + 1);
      lua_pushinteger(L, end - matcher.text);
      return 2 + push_captures(&matcher, NULL, NULL);
    }
  }
  lua_pushnil(L);
  return 1;
}

static int find(lua_State *L)
{
  return search(L, true);
}

static int match(lua_State *L)
{
  return search(L, false);
}

/* Its upvalues are the text, the pattern, where to start, and where the last match ended. */
static int next_match(lua_State *L)
{
  Matcher matcher;
  lua_Integer last = lua_tointeger(L, lua_upvalueindex(4));

  matcher_init(&matcher, L, lua_upvalueindex(1), lua_upvalueindex(2));
  for (lua_Integer start = MAX(lua_tointeger(L, lua_upvalueindex(3)), last);
       start <= matcher.text_end - matcher.text; start++) {
    const char *end = match_at(&matcher, matcher.text + start);

    if (end && end - matcher.text != last) {
      lua_pushinteger(L, end - matcher.text);
      lua_replace(L, lua_upvalueindex(4));
      return push_captures(&matcher, matcher.text + start, end);
    }
  }
  return 0;
}

static int each_match(lua_State *L)
{
  Matcher matcher;

  matcher_init(&matcher, L, 1, 2);

  lua_Integer start = start_of(&matcher, 3);

  lua_settop(L, 2);
  lua_pushinteger(L, start);
  lua_pushinteger(L, -1);
  lua_pushcclosure(L, next_match, 4);
  return 1;
}

/* ---- Replacing ------------------------------------------------------------------------------- */

enum { REPLACEMENT = 3 };

static void add_template(const Matcher *matcher, luaL_Buffer *out, const char *start,
                         const char *end)
{
  size_t length = 0;
  const char *template = lua_tolstring(matcher->L, REPLACEMENT, &length);

  for (size_t i = 0; i < length; i++) {
    vm_spend(matcher->L, 1);
    if (template[i] != '%' || template[++i] == '%') {
      luaL_addchar(out, template[i]);
    } else if (template[i] == '0') {
      luaL_addlstring(out, start, end - start);
    } else if (g_ascii_isdigit(template[i])) {
      push_capture(matcher, template[i] - '1', start, end);
      luaL_addvalue(out);
    } else {
      luaL_error(matcher->L, "invalid use of '%%' in replacement string");
    }
  }
}

static void add_replacement(const Matcher *matcher, luaL_Buffer *out, const char *start,
                            const char *end)
{
  lua_State *L = matcher->L;

  if (lua_isstring(L, REPLACEMENT)) {
    add_template(matcher, out, start, end);
    return;
  }
  if (lua_istable(L, REPLACEMENT)) {
    push_capture(matcher, 0, start, end);
    lua_gettable(L, REPLACEMENT);
  } else {
    lua_pushvalue(L, REPLACEMENT);
    lua_call(L, push_captures(matcher, start, end), 1);
  }
  if (lua_isstring(L, -1)) {
    luaL_addvalue(out);
    return;
  }
  if (lua_toboolean(L, -1))
    luaL_error(L, "invalid replacement value (a %s)", luaL_typename(L, -1));
  lua_pop(L, 1);
  luaL_addlstring(out, start, end - start);
}

static int replace(lua_State *L)
{
  Matcher matcher;
  luaL_Buffer out;
  lua_Integer most = luaL_optinteger(L, 4, LUA_MAXINTEGER), count = 0;

  matcher_init(&matcher, L, 1, 2);
  luaL_argexpected(L,
                   lua_isstring(L, REPLACEMENT) || lua_istable(L, REPLACEMENT) ||
                       lua_isfunction(L, REPLACEMENT),
                   REPLACEMENT, "string/function/table");
  luaL_buffinit(L, &out);

  bool anchored = take_anchor(&matcher);
  const char *at = matcher.text, *last = NULL;

  while (count < most) {
    const char *end = match_at(&matcher, at);

    if (end && end != last) {
      count++;
      add_replacement(&matcher, &out, at, end);
      at = last = end;
    } else if (at < matcher.text_end) {
      luaL_addchar(&out, *at++);
    } else {
      break;
    }
    if (anchored)
      break;
  }
  luaL_addlstring(&out, at, matcher.text_end - at);
  luaL_pushresult(&out);
  lua_pushinteger(L, count);
  return 2;
}

void patterns_open(lua_State *L)
{
  static const luaL_Reg functions[] = {
      {"find", find}, {"match", match}, {"gmatch", each_match}, {"gsub", replace}, {NULL},
  };

  luaL_setfuncs(L, functions, 0);
}
