/* The calls that find objects, and that measure shapes. */
#include "calls.h"

const char *const side_words[] = {"top", "bottom", "left", "right", NULL};

/* A search may take long and find nothing. */
enum { STEPS_A_SEARCH = 50 };

static Args args_of_search(lua_State *L)
{
  vm_spend(L, STEPS_A_SEARCH);
  return args_of(L);
}

/* ---- Lists of objects ------------------------------------------------------------------------ */

/* Pushes a list of the objects, and if they were measured, another of their distances. */
static int push_finds(lua_State *L, CaromFinds finds, bool measured)
{
  vm_spend(L, (int64_t)finds.count);
  vm_spend_bytes(L, finds.count * sizeof *finds.items); /* which the host keeps for the call */
  lua_createtable(L, (int)finds.count, 0);
  for (uint64_t i = 0; i < finds.count; i++) {
    push_object(L, finds.items[i].id);
    lua_rawseti(L, -2, (lua_Integer)i + 1);
  }
  if (!measured)
    return 1;
  lua_createtable(L, (int)finds.count, 0);
  for (uint64_t i = 0; i < finds.count; i++) {
    lua_pushnumber(L, finds.items[i].distance);
    lua_rawseti(L, -2, (lua_Integer)i + 1);
  }
  return 2;
}

static int call_parts_of(lua_State *L)
{
  Args args = args_of(L);

  return push_finds(L, carom_parts_of(args.call, arg_object(&args)), false);
}

static int call_named(lua_State *L)
{
  Args args = args_of(L);

  return push_object(L, carom_named(args.call, arg_text(&args)));
}

static int call_count(lua_State *L)
{
  Args args = args_of(L);

  return push_count(L, carom_count(args.call, arg_selector(&args)));
}

static int call_all(lua_State *L)
{
  Args args = args_of_search(L);

  return push_finds(L, carom_all(args.call, arg_selector(&args)), false);
}

static int call_in_circle(lua_State *L)
{
  Args args = args_of_search(L);
  const CaromSelector *among = arg_selector(&args);
  CaromVec centre = arg_point(&args);

  return push_finds(L, carom_in_circle(args.call, among, centre, arg_number(&args)), true);
}

static int call_in_box(lua_State *L)
{
  Args args = args_of_search(L);
  const CaromSelector *among = arg_selector(&args);
  CaromVec low = arg_point(&args);

  return push_finds(L, carom_in_box(args.call, among, low, arg_point(&args)), false);
}

static int call_ray(lua_State *L)
{
  Args args = args_of_search(L);
  const CaromSelector *among = arg_selector(&args);
  CaromVec from = arg_point(&args);

  return push_finds(L, carom_ray(args.call, among, from, arg_point(&args)), true);
}

/* The arguments from `to` on. */
static int push_nearest(Args *args, const CaromSelector *among, CaromName team)
{
  CaromVec to = arg_point(args);
  double range = args_skip(args) ? INFINITY : arg_number(args);
  double most = args_skip(args) ? 1 : arg_number(args);
  uint64_t count = (uint64_t)CLAMP(most, 0, 1e15);

  return push_finds(args->L,
                    team ? carom_nearest_foes(args->call, among, team, to, range, count)
                         : carom_nearest(args->call, among, to, range, count),
                    true);
}

static int call_nearest(lua_State *L)
{
  Args args = args_of_search(L);

  return push_nearest(&args, arg_selector(&args), 0);
}

static int call_nearest_foes(lua_State *L)
{
  Args args = args_of_search(L);
  const CaromSelector *among = arg_selector(&args);

  return push_nearest(&args, among, arg_name(&args));
}

/* ---- Casts ----------------------------------------------------------------------------------- */

static uint32_t arg_skip(Args *args)
{
  int table = args->next;
  uint32_t bits = 0;

  if (args_skip(args))
    return 0;
  luaL_checktype(args->L, table, LUA_TTABLE);
  lua_getfield(args->L, table, "grazes");
  bits |= lua_toboolean(args->L, -1) ? CAROM_SKIP_GRAZES : 0;
  lua_getfield(args->L, table, "ghosts");
  bits |= lua_toboolean(args->L, -1) ? CAROM_SKIP_GHOSTS : 0;
  return bits;
}

static int cast(lua_State *L, CaromCast (*function)(CaromCall *, const CaromSelector *, CaromId,
                                                    CaromVec, CaromVec, uint32_t))
{
  Args args = args_of_search(L);
  const CaromSelector *among = arg_selector(&args);
  CaromId id = arg_object(&args);
  CaromVec from = arg_point(&args), to = arg_point(&args);
  CaromCast met = function(args.call, among, id, from, to, arg_skip(&args));

  if (!met.id)
    return push_object(L, 0);
  lua_createtable(L, 0, 4);
  SET(L, "object", object, met.id);
  SET(L, "fraction", number, met.fraction);
  SET(L, "point", point, met.point);
  SET(L, "normal", point, met.normal);
  return 1;
}

static int call_cast_ray(lua_State *L)
{
  return cast(L, carom_cast_ray);
}

static int call_cast_shape(lua_State *L)
{
  return cast(L, carom_cast_shape);
}

/* ---- Shapes ---------------------------------------------------------------------------------- */

static int push_touch(lua_State *L, CaromTouch measured)
{
  lua_createtable(L, 0, 4);
  SET(L, "time", number, measured.time);
  SET(L, "point", point, measured.point);
  SET(L, "normal", point, measured.normal);
  SET(L, "depth", number, measured.depth);
  return 1;
}

static int call_measure(lua_State *L)
{
  Args args = args_of_search(L);
  CaromId first = arg_object(&args);

  return push_touch(L, carom_measure(args.call, first, arg_object(&args)));
}

static int call_touch(lua_State *L)
{
  return push_touch(L, carom_touch(args_of_search(L).call));
}

static int call_pose_at(lua_State *L)
{
  Args args = args_of(L);
  double from = arg_number(&args);

  carom_pose_at(args.call, from, arg_number(&args));
  return 0;
}

static int call_surfaces(lua_State *L)
{
  Args args = args_of_search(L);
  CaromId first = arg_object(&args), second = arg_object(&args);
  CaromSurfaces found = carom_surfaces(args.call, first, second, arg_point(&args));

  lua_newtable(L);
  for (uint64_t i = 0; i < found.count; i++) {
    lua_createtable(L, 0, 4);
    lua_createtable(L, 2, 0);
    for (int k = 0; k < 2; k++) {
      push_point(L, found.items[i].normals[k]);
      lua_rawseti(L, -2, k + 1);
    }
    lua_setfield(L, -2, "normals");
    SET(L, "depth", number, found.items[i].depth);
    SET(L, "curve", number, found.items[i].curve);
    SET(L, "turn", point, found.items[i].turn);
    lua_rawseti(L, -2, (lua_Integer)i + 1);
  }
  return 1;
}

static int call_impact(lua_State *L)
{
  Args args = args_of_search(L);
  CaromId first = arg_object(&args), second = arg_object(&args);
  CaromVec offset = arg_point(&args);

  return push_number(L, carom_impact(args.call, first, second, offset, arg_point(&args)));
}

static int call_way_out(lua_State *L)
{
  enum { MOST = 1024 };
  Args args = args_of_search(L), item;
  CaromId id = arg_object(&args);
  lua_Integer length = luaL_len(L, 2);

  luaL_argcheck(L, length >= 0 && length <= MOST, 2, "over 1,024 objects");
  vm_spend(L, length * length);

  CaromId *others = lua_newuserdatauv(L, length * sizeof *others, 0);
  CaromVec *offsets = lua_newuserdatauv(L, length * sizeof *offsets, 0);

  for (lua_Integer i = 0; i < length; i++, lua_pop(L, 2)) {
    others[i] = arg_self(args_item(&item, &args, 2, i + 1, "others"));
    offsets[i] = arg_point(args_item(&item, &args, 3, i + 1, "offsets"));
  }
  return push_point(L, carom_way_out(args.call, id, others, offsets, (uint64_t)length));
}

const luaL_Reg query_calls[] = {
    CALL(named),    CALL(count),      CALL(all),     CALL(in_circle),
    CALL(in_box),   CALL(ray),        CALL(nearest), CALL(nearest_foes),
    CALL(cast_ray), CALL(cast_shape), CALL(measure), CALL(touch),
    CALL(surfaces), CALL(impact),     CALL(way_out), CALL(parts_of),
    CALL(pose_at),  {NULL},
};
