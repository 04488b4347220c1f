/* `math` and `^`, on Carom's functions, which give the same bits on every processor. */
#include "library.h"
#include "values.h"

#include <math.h>

#define DEGREES_A_RADIAN (180 / G_PI)

static const InterpreterServices *services(lua_State *L)
{
  return vm_of(L)->script->services;
}

/* ---- Angles, in radians as Lua has them ------------------------------------------------------ */

static CaromVec direction(lua_State *L)
{
  double degrees = luaL_checknumber(L, 1) * DEGREES_A_RADIAN;

  return isfinite(degrees) ? services(L)->direction(degrees) : (CaromVec){NAN, NAN};
}

static int push_heading(lua_State *L, double x, double y)
{
  if (isunordered(x, y))
    return push_number(L, NAN);
  if (isinf(x) || isinf(y)) {
    x = copysign(isinf(x) ? 1 : 0, x);
    y = copysign(isinf(y) ? 1 : 0, y);
  }
  return push_number(L, services(L)->heading((CaromVec){x, y}) / DEGREES_A_RADIAN);
}

static int sine(lua_State *L)
{
  return push_number(L, direction(L).y);
}

static int cosine(lua_State *L)
{
  return push_number(L, direction(L).x);
}

static int tangent(lua_State *L)
{
  CaromVec way = direction(L);

  return push_number(L, way.y / way.x);
}

static int arc_sine(lua_State *L)
{
  double y = luaL_checknumber(L, 1);

  return push_heading(L, sqrt((1 - y) * (1 + y)), y);
}

static int arc_cosine(lua_State *L)
{
  double x = luaL_checknumber(L, 1);

  return push_heading(L, x, sqrt((1 - x) * (1 + x)));
}

static int arc_tangent(lua_State *L)
{
  double y = luaL_checknumber(L, 1);

  return push_heading(L, luaL_optnumber(L, 2, 1), y);
}

/* ---- Powers ---------------------------------------------------------------------------------- */

static double power(lua_State *L, double base, double exponent)
{
  if (isunordered(base, exponent))
    return NAN;
  return exponent == 0.5 ? sqrt(base) : services(L)->pow(base, exponent);
}

static double natural_log(lua_State *L, double x)
{
  return isnan(x) ? x : services(L)->log(x);
}

static int exponential(lua_State *L)
{
  double x = luaL_checknumber(L, 1);

  return push_number(L, isnan(x) ? x : services(L)->exp(x));
}

static int logarithm(lua_State *L)
{
  double x = luaL_checknumber(L, 1);

  if (lua_isnoneornil(L, 2))
    return push_number(L, natural_log(L, x));

  double base = luaL_checknumber(L, 2), result = natural_log(L, x) / natural_log(L, base);

  /* The likes of math.log(1000, 10) are exact in Lua. */
  return push_number(L, isfinite(result) && power(L, base, round(result)) == x ? round(result)
                                                                               : result);
}

static int power_function(lua_State *L)
{
  double base = luaL_checknumber(L, 1);

  return push_number(L, power(L, base, luaL_checknumber(L, 2)));
}

/* The source's `a ^ b` has become `a ^ true ^ b`. First `true ^ b` puts b aside, and gives true. */
static int power_operator(lua_State *L)
{
  bool is_first = lua_isboolean(L, 1);
  int operand = is_first ? 2 : 1;

  if (!lua_isnumber(L, operand))
    return luaL_error(L, "attempt to perform arithmetic on a %s value", luaL_typename(L, operand));
  if (!is_first)
    return push_number(L, power(L, lua_tonumber(L, 1), vm_of(L)->exponent));
  vm_of(L)->exponent = lua_tonumber(L, 2);
  lua_pushboolean(L, true);
  return 1;
}

/* ---- Chance ---------------------------------------------------------------------------------- */

static int random_number(lua_State *L)
{
  int count = lua_gettop(L);
  lua_Integer low = count > 1 ? luaL_checkinteger(L, 1) : 1;
  lua_Integer high = count > 0 ? luaL_checkinteger(L, count > 1 ? 2 : 1) : 1;

  luaL_argcheck(L, low <= high, count > 1 ? 2 : 1, "interval is empty");

  double fraction = carom_random(call_of(L));

  if (count == 0)
    return push_number(L, fraction);

  lua_Unsigned span = (lua_Unsigned)high - (lua_Unsigned)low;
  lua_Unsigned step = (lua_Unsigned)(fraction * ((double)span + 1));

  lua_pushinteger(L, (lua_Integer)((lua_Unsigned)low + MIN(step, span)));
  return 1;
}

static int refuse_seed(lua_State *L)
{
  return luaL_error(L, "math.random is the rule's own stream, which the world's seed decides");
}

void numbers_open(lua_State *L)
{
  static const luaL_Reg functions[] = {
      {"sin", sine},
      {"cos", cosine},
      {"tan", tangent},
      {"asin", arc_sine},
      {"acos", arc_cosine},
      {"atan", arc_tangent},
      {"exp", exponential},
      {"log", logarithm},
      {"pow", power_function},
      {"random", random_number},
      {"randomseed", refuse_seed},
      {NULL},
  };

  /* A Lua that is built to suit older scripts has these from libm. */
  static const char *const dropped[] = {"cosh", "sinh", "tanh", "log10", "atan2"};

  luaL_setfuncs(L, functions, 0);
  for (size_t i = 0; i < G_N_ELEMENTS(dropped); i++) {
    lua_pushnil(L);
    lua_setfield(L, -2, dropped[i]);
  }
  lua_pushboolean(L, true);
  lua_createtable(L, 0, 1);
  lua_pushcfunction(L, power_operator);
  lua_setfield(L, -2, "__pow");
  lua_setmetatable(L, -2);
  lua_pop(L, 1);
}
