#include "api/rows.h"

#include "api/selector.h"
#include "state/select.h"

bool rows_refuse(GError **error, const char *format, ...)
{
  va_list arguments;

  va_start(arguments, format);
  g_propagate_error(error,
                    g_error_new_valist(CAROM_ERROR, CAROM_ERROR_ARGUMENT, format, arguments));
  va_end(arguments);
  return false;
}

void *rows_allocate(size_t rows, size_t size, size_t *room, GError **error)
{
  void *items = g_try_malloc_n(MAX(rows, 1), size);

  if (items)
    *room = rows;
  else
    rows_refuse(error, "there is too little memory for %zu rows at once", rows);
  return items;
}

/* Finds the slots of a list of ids, in whatever order, for much less than a search each. */
typedef struct {
  const Store *store;
  Slot next;       /* lists are mostly in id order, so this is mostly the one */
  size_t searches; /* so far */
  Slot *table;     /* by id, less the store's first; made once searching has cost as much */
} Lookup;

/* About how many entries of the table can be made in the time of one search. */
enum { ENTRIES_A_SEARCH = 64 };

static Slot look_up_elsewhere(Lookup *lookup, CaromId id)
{
  const Store *store = lookup->store;

  if (store->count == 0 || id < store->id[0])
    return NO_SLOT;

  const CaromId first = store->id[0], span = store->last_id - first + 1;

  if (!lookup->table && span / ENTRIES_A_SEARCH < lookup->searches++ &&
      span / ENTRIES_A_SEARCH < store->count) {
    lookup->searches = 0;
    lookup->table = g_try_new(Slot, span);
    if (!lookup->table)
      return store_find(store, id);
    memset(lookup->table, 0xff, span * sizeof(Slot));
    for (Slot slot = 0; slot < store->count; slot++)
      lookup->table[store->id[slot] - first] = slot;
  }
  return lookup->table ? lookup->table[id - first] : store_find(store, id);
}

static inline Slot look_up(Lookup *lookup, CaromId id)
{
  const Store *store = lookup->store;
  Slot slot = lookup->next < store->count && store->id[lookup->next] == id
                  ? lookup->next
                  : look_up_elsewhere(lookup, id);

  if (slot == NO_SLOT)
    return NO_SLOT;
  lookup->next = slot + 1;
  return store->flags[slot] & IS_AWAY ? NO_SLOT : slot;
}

static bool find_listed(const Store *store, CaromRows rows, Slots *slots, GError **error)
{
  if (rows.count > CAROM_HIGHEST_LIMIT)
    return rows_refuse(error, "there are more than %d rows", CAROM_HIGHEST_LIMIT);
  if (rows.count > 0 && !rows.ids)
    return rows_refuse(error, "the ids are NULL");
  if (!rows_reserve(slots, rows.count, error))
    return false;

  Lookup lookup = {store};
  CaromId id = 0;
  size_t row = 0;

  slots->count = rows.count;
  for (; row < rows.count; row++) {
    memcpy(&id, row_start(rows.ids, rows.stride, row), sizeof id);
    if (id == 0 || id > store->last_id)
      break;
    slots->items[row] = look_up(&lookup, id);
  }
  g_free(lookup.table);
  return row == rows.count ||
         rows_refuse(error, "row %zu: there has been no object %" G_GUINT64_FORMAT, row, id);
}

bool rows_find(CaromWorld *world, CaromRows rows, Slots *slots, GError **error)
{
  Store *store = &world->state.store;

  if (rows.by_id)
    return find_listed(store, rows, slots, error);

  const CaromSelector *among = selector_named(world, rows.among, error);

  if (!among)
    return false;

  size_t count = select_count(&world->state, among);

  if (!rows_reserve(slots, count, error))
    return false;

  /* Going through the whole store needs no sorting, and so is quicker unless few of it match. */
  if (count < store->count / 4) {
    select_all(&world->state, among, slots);
    return true;
  }
  for (Slot slot = 0; slot < store->count; slot++)
    if (!(store->flags[slot] & IS_AWAY) && select_has(&world->state, among, slot))
      array_push(slots, slot);
  return true;
}

bool column_check(CaromColumn column, size_t count, GError **error)
{
  if (column.precision != CAROM_DOUBLES && column.precision != CAROM_FLOATS)
    return rows_refuse(error, "the column is of neither doubles nor floats");
  return column.first || count == 0 || rows_refuse(error, "the column is NULL");
}
