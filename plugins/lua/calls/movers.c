/* Paths, and what `move` and `reroute` work with. A mover is known by its place, from 1. */
#include "calls.h"
#include "with.h"

#include <string.h>

static const char *const flag_words[] = {"round", "ghost", "bends", "turning", NULL};

static int push_flags(lua_State *L, uint32_t flags)
{
  return push_bits(L, flags, flag_words);
}

static int push_sides(lua_State *L, uint32_t sides)
{
  return push_bits(L, sides, side_words);
}

static int push_box(lua_State *L, CaromBox box)
{
  lua_createtable(L, 0, 2);
  SET(L, "low", point, box.low);
  SET(L, "high", point, box.high);
  return 1;
}

/* Adds the table on top of the stack to the list below it. */
static void append(lua_State *L, uint64_t place)
{
  lua_rawseti(L, -2, (lua_Integer)place + 1);
  vm_spend(L, 10);
}

/* ---- The movers ------------------------------------------------------------------------------ */

void movers_push(lua_State *L)
{
  const CaromMovers *movers = vm_of(L)->call->movers;

  memcpy(lua_newuserdatauv(L, movers->count * sizeof(CaromVec), 0), movers->motion,
         movers->count * sizeof(CaromVec));
  lua_createtable(L, (int)movers->count, 0);
  for (uint64_t i = 0; i < movers->count; i++) {
    push_flags(L, movers->flags[i]);
    SET(L, "object", object, movers->id[i]);
    SET(L, "at", point, movers->at[i]);
    SET(L, "velocity", point, movers->velocity[i]);
    SET(L, "motion", point, movers->motion[i]);
    SET(L, "box", box, movers->box[i]);
    append(L, i);
  }
}

void movers_take(lua_State *L, int list)
{
  Args args = {L, vm_of(L)->call}, field;
  const CaromMovers *movers = args.call->movers;
  const CaromVec *shown = lua_touserdata(L, list - 1);

  for (uint64_t i = 0; i < movers->count; i++, lua_pop(L, 3)) {
    if (lua_rawgeti(L, list, (lua_Integer)i + 1) != LUA_TTABLE ||
        arg_object(args_field(&field, &args, -1, "object")) != movers->id[i])
      luaL_error(L, "the list of movers was changed; change only each one's motion");

    CaromVec wanted = arg_point(args_field(&field, &args, -2, "motion")),
             *motion = &movers->motion[i];

    /* Setting a path changes the host's column too. */
    motion->x = wanted.x == shown[i].x ? motion->x : wanted.x + (motion->x - shown[i].x);
    motion->y = wanted.y == shown[i].y ? motion->y : wanted.y + (motion->y - shown[i].y);
  }
}

static const CaromMovers *movers_of(const Args *args)
{
  if (!args->call->movers)
    luaL_error(args->L, "only `move` and `reroute` may make this call");
  return args->call->movers;
}

static uint32_t arg_mover(Args *args)
{
  uint64_t count = movers_of(args)->count;
  lua_Integer place = luaL_checkinteger(args->L, args->next);

  luaL_argcheck(args->L, place >= 1 && (uint64_t)place <= count, args->next, "no such mover");
  args->next++;
  return (uint32_t)place - 1;
}

/* Gives the table on top of the stack the rule that it comes under, and that rule's parameters. */
static void set_rule(lua_State *L, uint32_t rule, uint32_t sides)
{
  SET(L, "rule", count, rule);
  SET(L, "sides", sides, sides);
  with_push(L, vm_of(L)->call->movers->params[rule]);
  lua_setfield(L, -2, "with");
}

static int call_mover_props(lua_State *L)
{
  Args args = args_of(L);
  uint64_t count = movers_of(&args)->count;
  const char *prop = arg_text(&args);
  const double *column =
      carom_mover_props(args.call, prop, args_skip(&args) ? 0 : arg_number(&args));

  vm_spend_bytes(L, count * sizeof *column);
  lua_createtable(L, (int)count, 0);
  for (uint64_t i = 0; column && i < count; i++) {
    lua_pushnumber(L, column[i]);
    append(L, i);
  }
  return 1;
}

static int call_near_pairs(lua_State *L)
{
  Args args = args_of(L), item;
  uint64_t count = movers_of(&args)->count;
  double *reach = lua_newuserdatauv(L, count * sizeof *reach, 0);
  bool is_list = lua_istable(L, 1);
  double common = is_list || args_skip(&args) ? 0 : arg_number(&args);

  vm_spend(L, (int64_t)count);
  for (uint64_t i = 0; i < count; i++, lua_pop(L, is_list))
    reach[i] =
        is_list ? arg_number(args_item(&item, &args, 1, (lua_Integer)i + 1, "reach")) : common;

  CaromPairs pairs = carom_near_pairs(args.call, reach);

  lua_newtable(L);
  for (uint64_t i = 0; i < pairs.count; i++) {
    lua_createtable(L, 0, 5);
    SET(L, "first", count, pairs.items[i].first + 1);
    SET(L, "second", count, pairs.items[i].second + 1);
    set_rule(L, pairs.items[i].rule, pairs.items[i].sides);
    append(L, i);
  }
  return 1;
}

static int call_neighbours(lua_State *L)
{
  Args args = args_of(L), field;
  uint32_t mover = arg_mover(&args);
  CaromBox area;

  luaL_checktype(L, 2, LUA_TTABLE);
  area.low = arg_point(args_field(&field, &args, 2, "low"));
  area.high = arg_point(args_field(&field, &args, 2, "high"));

  CaromNeighbours found = carom_neighbours(args.call, mover, area);

  lua_newtable(L);
  for (uint64_t i = 0; i < found.count; i++) {
    push_flags(L, found.items[i].flags);
    SET(L, "object", object, found.items[i].id);
    SET(L, "at", point, found.items[i].at);
    SET(L, "motion", point, found.items[i].motion);
    set_rule(L, found.items[i].rule, found.items[i].sides);
    append(L, i);
  }
  return 1;
}

/* ---- Paths ----------------------------------------------------------------------------------- */

static int call_path(lua_State *L)
{
  Args args = args_of(L);
  CaromPath legs = carom_path(args.call, arg_object(&args));

  lua_newtable(L);
  for (uint64_t i = 0; i < legs.count; i++) {
    const CaromLeg *leg = &legs.items[i];

    lua_createtable(L, 0, 7);
    SET(L, "time", number, leg->time);
    SET(L, "at", point, leg->at);
    SET(L, "motion", point, leg->motion);
    SET(L, "velocity", point, leg->velocity);
    SET(L, "cause", text, leg->cause);
    SET(L, "other", object, leg->other);
    SET(L, "rule", count, leg->rule);
    append(L, i);
  }
  return 1;
}

/* Reads the table on top of the stack. Its cause is interned, since the table may not keep it. */
static CaromLeg read_leg(const Args *args, CaromVec velocity)
{
  int table = lua_gettop(args->L);
  CaromLeg leg = {0};
  Args field;

  luaL_argcheck(args->L, lua_istable(args->L, table), 2, "a leg is not a table");
  leg.time = arg_number(args_field(&field, args, table, "time"));
  leg.at = arg_point(args_field(&field, args, table, "at"));
  leg.motion = arg_point(args_field(&field, args, table, "motion"));
  leg.velocity =
      args_skip(args_field(&field, args, table, "velocity")) ? velocity : arg_point(&field);
  leg.cause = carom_text(args->call, arg_name(args_field(&field, args, table, "cause")));
  leg.other = arg_object(args_field(&field, args, table, "other"));

  double rule = args_skip(args_field(&field, args, table, "rule")) ? 0 : arg_number(&field);

  leg.rule = (uint32_t)CLAMP(rule, 0, UINT32_MAX);
  lua_settop(args->L, table - 1);
  return leg;
}

static int call_set_path(lua_State *L)
{
  enum { MOST = 1024 };
  Args args = args_of(L);
  uint32_t mover = arg_mover(&args);
  lua_Integer count = luaL_len(L, 2);

  luaL_argcheck(L, count >= 1 && count <= MOST, 2, "a path has 1 to 1,024 legs");

  CaromLeg *legs = lua_newuserdatauv(L, count * sizeof *legs, 0);

  for (lua_Integer i = 0; i < count; i++) {
    vm_spend(L, 10);
    lua_geti(L, 2, i + 1);
    legs[i] = read_leg(&args, args.call->movers->velocity[mover]);
  }
  carom_set_path(args.call, mover, legs, (uint64_t)count);
  return 0;
}

const luaL_Reg move_calls[] = {
    CALL(mover_props), CALL(near_pairs), CALL(neighbours), CALL(path), CALL(set_path), {NULL},
};
