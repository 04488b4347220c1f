/* Changing many objects from the embedder's arrays. Each call copies and checks all its values
 * before it acts on any, so a bad row changes nothing, and nothing acts on what was not checked. */
#include "api/change.h"
#include "api/rows.h"
#include "api/selector.h"
#include "sim/field.h"
#include "sim/hits.h"
#include "sim/object.h"
#include "sim/travel.h"
#include "state/extra.h"

/* One row's change. A number is the x. */
typedef struct {
  Slot slot;
  Vec value;
} Edit;

typedef ARRAY(Edit) Edits;

static void edits_clear(Edits *edits)
{
  array_clear(edits);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Edits, edits_clear)

/* What a column holds. */
typedef enum { PLACES, MOTIONS, FIELDS, PROPS } Meaning;

static bool open_world(CaromWorld *world, GError **error)
{
  if (world->busy)
    return rows_refuse(error, CHANGE_WHILE_BUSY);
  return carom_world_start(world, error);
}

static gssize conclude(CaromWorld *world, size_t count, GError **error)
{
  if (change_conclude(world))
    return (gssize)count;
  g_propagate_error(error, g_error_copy(world->error));
  return -1;
}

static inline Vec point_at(CaromColumn points, size_t row)
{
  return (Vec){column_get(points, row, 0), column_get(points, row, 1)};
}

static inline const char *complaint_about(const CaromWorld *world, Edit edit, Meaning meaning,
                                          CaromField field)
{
  if (meaning == FIELDS)
    return field_complaint(field, edit.value.x);
  if (meaning == PROPS)
    return isfinite(edit.value.x) ? NULL : CHANGE_BAD_NUMBER;
  if (meaning == MOTIONS && object_is_part(world, edit.slot))
    return CHANGE_OF_PART;
  return vec_is_in_range(edit.value) ? NULL : CHANGE_BAD_POINT;
}

/* Finds the rows, if the column has a value for each. */
static bool open_rows(CaromWorld *world, CaromRows rows, CaromColumn column, Slots *slots,
                      GError **error)
{
  if (!open_world(world, error) || !rows_find(world, rows, slots, error) ||
      !column_check(column, slots->count, error))
    return false;
  return slots->count == rows.count || column.stride == 0 ||
         rows_refuse(error, "%zu objects match, but there are values for %zu", slots->count,
                     rows.count);
}

/* Lists the changes to the living. If all are sound, the world is then busy until conclude(). */
static inline bool open_edits(CaromWorld *world, CaromRows rows, CaromColumn column,
                              Meaning meaning, CaromField field, Edits *edits, GError **error)
{
  g_auto(Slots) slots = {0};

  if (!open_rows(world, rows, column, &slots, error) || !rows_reserve(edits, slots.count, error))
    return false;
  for (size_t row = 0; row < slots.count; row++) {
    if (slots.items[row] == NO_SLOT)
      continue;

    Edit edit = {slots.items[row], meaning == PLACES || meaning == MOTIONS
                                       ? point_at(column, row)
                                       : (Vec){column_get(column, row, 0)}};
    const char *complaint = complaint_about(world, edit, meaning, field);

    if (complaint)
      return rows_refuse(error, "row %zu, object %" G_GUINT64_FORMAT ": %s", row,
                         world->state.store.id[edit.slot], complaint);
    edits->items[edits->count++] = edit;
  }
  world->busy = true;
  return true;
}

static inline gssize change_by_points(CaromWorld *world, CaromRows rows, CaromColumn points,
                                      Meaning meaning, void (*change)(CaromWorld *, Slot, Vec),
                                      GError **error)
{
  g_auto(Edits) edits = {0};

  if (!open_edits(world, rows, points, meaning, 0, &edits, error))
    return -1;
  for (size_t i = 0; i < edits.count && !world->stopped; i++)
    change(world, edits.items[i].slot, edits.items[i].value);
  return conclude(world, edits.count, error);
}

gssize carom_world_set_positions(CaromWorld *world, CaromRows rows, CaromColumn points,
                                 GError **error)
{
  return change_by_points(world, rows, points, PLACES, object_place, error);
}

gssize carom_world_set_velocities(CaromWorld *world, CaromRows rows, CaromColumn points,
                                  GError **error)
{
  return change_by_points(world, rows, points, MOTIONS, object_set_velocity, error);
}

gssize carom_world_move_many_to(CaromWorld *world, CaromRows rows, CaromColumn points,
                                GError **error)
{
  return change_by_points(world, rows, points, MOTIONS, travel_aim, error);
}

gssize carom_world_set_fields(CaromWorld *world, CaromRows rows, CaromField field,
                              CaromColumn numbers, GError **error)
{
  g_auto(Edits) edits = {0};
  const char *complaint = field_complaint(field, 1); /* which suits any that can be set */

  if (!(!complaint || rows_refuse(error, "%s", complaint)) ||
      !open_edits(world, rows, numbers, FIELDS, field, &edits, error))
    return -1;
  for (size_t i = 0; i < edits.count && !world->stopped; i++)
    field_set(world, edits.items[i].slot, field, edits.items[i].value.x);
  return conclude(world, edits.count, error);
}

gssize carom_world_set_props(CaromWorld *world, CaromRows rows, const char *prop,
                             CaromColumn numbers, GError **error)
{
  g_auto(Edits) edits = {0};

  if (!(prop || rows_refuse(error, "the prop's name is NULL")) ||
      !open_edits(world, rows, numbers, PROPS, 0, &edits, error))
    return -1;

  CaromName name = names_intern(world->state.names, prop);

  for (size_t i = 0; i < edits.count && !world->stopped; i++)
    prop_set(&world->state, edits.items[i].slot, name, edits.items[i].value.x);
  return conclude(world, edits.count, error);
}

gssize carom_world_set_handles(CaromWorld *world, CaromRows rows, void *const *handles,
                               ptrdiff_t stride, GError **error)
{
  g_auto(Slots) slots = {0};
  gssize count = 0;

  if (!open_rows(world, rows, (CaromColumn){(void *)handles, stride}, &slots, error))
    return -1;
  for (size_t row = 0; row < slots.count; row++) {
    if (slots.items[row] != NO_SLOT) {
      memcpy(&extra_edit(&world->state, slots.items[row])->handle, row_start(handles, stride, row),
             sizeof *handles);
      count++;
    }
  }
  return count;
}

gssize carom_world_kill_many(CaromWorld *world, CaromRows rows, const char *cause, GError **error)
{
  g_auto(Slots) slots = {0};
  size_t count = 0;

  if (!open_world(world, error) || !rows_find(world, rows, &slots, error))
    return -1;
  for (size_t row = 0; row < slots.count; row++) {
    if (slots.items[row] != NO_SLOT) {
      doom(world, slots.items[row], cause ? cause : "killed");
      count++;
    }
  }
  return conclude(world, count, error);
}

/* ---- Spawning -------------------------------------------------------------------------------- */

static bool copy_points(CaromColumn points, size_t count, const char *noun, Edits *copy,
                        GError **error)
{
  if (!column_check(points, count, error) || !rows_reserve(copy, count, error))
    return false;
  copy->count = count;
  for (size_t row = 0; row < count; row++) {
    copy->items[row].value = point_at(points, row);
    if (!vec_is_in_range(copy->items[row].value))
      return rows_refuse(error, "row %zu of the %s: %s", row, noun, CHANGE_BAD_POINT);
  }
  return true;
}

CaromId carom_world_spawn_many(CaromWorld *world, const char *type, size_t count,
                               CaromColumn points, const CaromColumn *velocities, GError **error)
{
  g_auto(Edits) places = {0};
  g_auto(Edits) motions = {0};
  CaromType found = type_named(world->scenario, type, error);

  if (!found || !open_world(world, error))
    return 0;
  if (count > world->max_objects) {
    rows_refuse(error, "%zu objects are more than the limit of %" G_GUINT64_FORMAT, count,
                world->max_objects);
    return 0;
  }
  if (!copy_points(points, count, "positions", &places, error) ||
      (velocities && !copy_points(*velocities, count, "velocities", &motions, error)))
    return 0;

  CaromId first = world->state.store.last_id + 1;

  object_make_room(world, (double)count);
  for (size_t row = 0; row < count && !world->stopped; row++) {
    Slot slot = object_spawn(world, found, places.items[row].value);

    if (velocities && slot != NO_SLOT)
      object_set_velocity(world, slot, motions.items[row].value);
  }
  return conclude(world, count, error) < 0 ? 0 : first;
}
