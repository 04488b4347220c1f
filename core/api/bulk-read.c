/* Reading many objects into the embedder's arrays. */
#include "api/rows.h"
#include "sim/field.h"
#include "state/extra.h"

/* Finds the rows, if the column has room for them. */
static bool open_rows(CaromWorld *world, CaromRows rows, CaromColumn column, Slots *slots,
                      GError **error)
{
  if (!rows_find(world, rows, slots, error) || !column_check(column, slots->count, error))
    return false;
  if (slots->count > rows.count)
    return rows_refuse(error, "%zu objects match, but there is room for %zu", slots->count,
                       rows.count);
  return column.stride != 0 || slots->count <= 1 ||
         rows_refuse(error, "with a stride of 0 each row would overwrite the last");
}

/* ---- Ids, types and handles ------------------------------------------------------------------ */

typedef union {
  CaromId id;
  CaromType type;
  void *handle;
} Item;

static Item id_of(const State *state, Slot slot)
{
  return (Item){.id = state->store.id[slot]};
}

static Item type_of(const State *state, Slot slot)
{
  return (Item){.type = state->store.type[slot]};
}

static Item handle_of(const State *state, Slot slot)
{
  return (Item){.handle = extra_of(state, slot)->handle};
}

static inline gssize get_items(CaromWorld *world, CaromRows rows, CaromColumn items, size_t size,
                               Item (*item_of)(const State *, Slot), GError **error)
{
  g_auto(Slots) slots = {0};

  if (!open_rows(world, rows, items, &slots, error))
    return -1;
  for (size_t row = 0; row < slots.count; row++) {
    Item item = slots.items[row] == NO_SLOT ? (Item){0} : item_of(&world->state, slots.items[row]);

    memcpy(row_start(items.first, items.stride, row), &item, size);
  }
  return (gssize)slots.count;
}

gssize carom_world_get_ids(CaromWorld *world, CaromRows rows, CaromId *ids, ptrdiff_t stride,
                           GError **error)
{
  return get_items(world, rows, (CaromColumn){ids, stride}, sizeof *ids, id_of, error);
}

gssize carom_world_get_types(CaromWorld *world, CaromRows rows, CaromType *types, ptrdiff_t stride,
                             GError **error)
{
  return get_items(world, rows, (CaromColumn){types, stride}, sizeof *types, type_of, error);
}

gssize carom_world_get_handles(CaromWorld *world, CaromRows rows, void **handles, ptrdiff_t stride,
                               GError **error)
{
  return get_items(world, rows, (CaromColumn){handles, stride}, sizeof *handles, handle_of, error);
}

/* ---- Points ---------------------------------------------------------------------------------- */

static Vec position_of(const CaromWorld *world, Slot slot)
{
  return move_position(&world->move, slot);
}

static inline gssize get_points(CaromWorld *world, CaromRows rows, CaromColumn points,
                                Vec (*point_of)(const CaromWorld *, Slot), GError **error)
{
  g_auto(Slots) slots = {0};

  if (!open_rows(world, rows, points, &slots, error))
    return -1;
  for (size_t row = 0; row < slots.count; row++) {
    Vec point = slots.items[row] == NO_SLOT ? (Vec){NAN, NAN} : point_of(world, slots.items[row]);

    column_put(points, row, 0, point.x);
    column_put(points, row, 1, point.y);
  }
  return (gssize)slots.count;
}

gssize carom_world_get_positions(CaromWorld *world, CaromRows rows, CaromColumn points,
                                 GError **error)
{
  return get_points(world, rows, points, position_of, error);
}

gssize carom_world_get_velocities(CaromWorld *world, CaromRows rows, CaromColumn points,
                                  GError **error)
{
  return get_points(world, rows, points, field_velocity, error);
}

/* ---- Numbers --------------------------------------------------------------------------------- */

gssize carom_world_get_fields(CaromWorld *world, CaromRows rows, CaromField field,
                              CaromColumn numbers, GError **error)
{
  g_auto(Slots) slots = {0};

  if (!(field_exists(field) || rows_refuse(error, "there is no such field")) ||
      !open_rows(world, rows, numbers, &slots, error))
    return -1;
  for (size_t row = 0; row < slots.count; row++) {
    Slot slot = slots.items[row];

    column_put(numbers, row, 0, slot == NO_SLOT ? NAN : field_get(world, slot, field));
  }
  return (gssize)slots.count;
}

gssize carom_world_get_props(CaromWorld *world, CaromRows rows, const char *prop, double absent,
                             CaromColumn numbers, GError **error)
{
  g_auto(Slots) slots = {0};

  if (!(prop || rows_refuse(error, "the prop's name is NULL")) ||
      !open_rows(world, rows, numbers, &slots, error))
    return -1;

  CaromName name = names_find(world->state.names, prop);

  for (size_t row = 0; row < slots.count; row++) {
    Slot slot = slots.items[row];

    column_put(numbers, row, 0,
               slot == NO_SLOT ? NAN : prop_get(&world->state, slot, name, absent));
  }
  return (gssize)slots.count;
}
