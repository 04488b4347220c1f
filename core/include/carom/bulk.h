/* Reading and changing many objects in one call, straight from and into the caller's own arrays.
 *
 *   typedef struct { CaromId id; float x, y; int frame; } Bat;
 *
 *   CaromRows rows = carom_rows_of(&bats->id, sizeof *bats, count);
 *   carom_world_get_positions(world, rows, carom_floats(&bats->x, sizeof *bats), &error);
 *
 * A stride is the bytes from one row to the next. It may be negative, and nothing need be aligned.
 * A call that is refused returns -1, or for an id 0, with an error, and has changed nothing. */
#ifndef CAROM_BULK_H
#define CAROM_BULK_H

#include <carom/base.h>

G_BEGIN_DECLS

/* Which object each row is about. Make one with carom_rows_of() or carom_rows_among(). */
typedef struct {
  bool by_id;
  const void *ids;
  ptrdiff_t stride;
  const char *among;
  size_t count;
} CaromRows;

typedef enum { CAROM_DOUBLES, CAROM_FLOATS } CaromPrecision;

/* A number in each row, or for a point an x with its y straight after. Make one with
 * carom_doubles() or carom_floats(). A stride of 0 gives every object the same value. */
typedef struct {
  void *first;
  ptrdiff_t stride;
  CaromPrecision precision;
} CaromColumn;

/* A row for each of a list of ids, in any order. Some may have died since the list was made, but an
 * id that the world has never given out is refused. */
static inline CaromRows carom_rows_of(const CaromId *ids, ptrdiff_t stride, size_t count)
{
  CaromRows rows = {true, ids, stride, NULL, count};
  return rows;
}

/* A row for each living object of a selector, as query.h has them, in id order. `count` is how many
 * rows the arrays have. Reading needs at least carom_world_count() of them, and changing exactly
 * that many, unless its stride is 0. */
static inline CaromRows carom_rows_among(const char *among, size_t count)
{
  CaromRows rows = {false, NULL, 0, among, count};
  return rows;
}

/* The column that starts at `first`. Calls that change the world only read it. */
static inline CaromColumn carom_doubles(const double *first, ptrdiff_t stride)
{
  CaromColumn column = {(void *)first, stride, CAROM_DOUBLES};
  return column;
}

static inline CaromColumn carom_floats(const float *first, ptrdiff_t stride)
{
  CaromColumn column = {(void *)first, stride, CAROM_FLOATS};
  return column;
}

/* ---- Reading ---------------------------------------------------------------------------------
 * These work at any time, from listeners too, and return how many rows they filled. The row of an
 * object that is not alive gets NaN, or if it is no number, 0. */

/* Their ids. Of a list, this tells which still live. */
CAROM_EXPORT gssize carom_world_get_ids(CaromWorld *world, CaromRows rows, CaromId *ids,
                                        ptrdiff_t stride, GError **error);

/* Their types. */
CAROM_EXPORT gssize carom_world_get_types(CaromWorld *world, CaromRows rows, CaromType *types,
                                          ptrdiff_t stride, GError **error);

/* Their handles. */
CAROM_EXPORT gssize carom_world_get_handles(CaromWorld *world, CaromRows rows, void **handles,
                                            ptrdiff_t stride, GError **error);

/* Their centres. */
CAROM_EXPORT gssize carom_world_get_positions(CaromWorld *world, CaromRows rows, CaromColumn points,
                                              GError **error);

/* Their velocities. */
CAROM_EXPORT gssize carom_world_get_velocities(CaromWorld *world, CaromRows rows,
                                               CaromColumn points, GError **error);

/* One of their numbers, such as CAROM_ANGLE or CAROM_HEALTH. */
CAROM_EXPORT gssize carom_world_get_fields(CaromWorld *world, CaromRows rows, CaromField field,
                                           CaromColumn numbers, GError **error);

/* One of their props, or `absent` for each that lacks it. */
CAROM_EXPORT gssize carom_world_get_props(CaromWorld *world, CaromRows rows, const char *prop,
                                          double absent, CaromColumn numbers, GError **error);

/* ---- Changing --------------------------------------------------------------------------------
 * These are for between ticks. Each does to every row, in order, what its like in object.h does to
 * one object, and one commit follows them all. If that would refuse any row, all are refused, and
 * the error names the row. Rows of objects that have died are passed over, whatever they hold.
 *
 * They return how many rows they did not pass over. If a limit or a plugin stops the run, they
 * return -1 with that error, as carom_world_step() describes. */

/* As carom_world_set_position(). */
CAROM_EXPORT gssize carom_world_set_positions(CaromWorld *world, CaromRows rows, CaromColumn points,
                                              GError **error);

/* As carom_world_set_velocity(). */
CAROM_EXPORT gssize carom_world_set_velocities(CaromWorld *world, CaromRows rows,
                                               CaromColumn points, GError **error);

/* As carom_world_set(). */
CAROM_EXPORT gssize carom_world_set_fields(CaromWorld *world, CaromRows rows, CaromField field,
                                           CaromColumn numbers, GError **error);

/* As carom_world_set_prop(). */
CAROM_EXPORT gssize carom_world_set_props(CaromWorld *world, CaromRows rows, const char *prop,
                                          CaromColumn numbers, GError **error);

/* As carom_world_set_handle(), and so with no commit. */
CAROM_EXPORT gssize carom_world_set_handles(CaromWorld *world, CaromRows rows, void *const *handles,
                                            ptrdiff_t stride, GError **error);

/* As carom_world_move_to(). */
CAROM_EXPORT gssize carom_world_move_many_to(CaromWorld *world, CaromRows rows, CaromColumn points,
                                             GError **error);

/* As carom_world_kill(). */
CAROM_EXPORT gssize carom_world_kill_many(CaromWorld *world, CaromRows rows, const char *cause,
                                          GError **error);

/* Adds `count` objects of a type, at these points. With NULL `velocities` they have the type's.
 * Returns the first one's id, which the others' follow in order; or 0, with an error. */
CAROM_EXPORT CaromId carom_world_spawn_many(CaromWorld *world, const char *type, size_t count,
                                            CaromColumn points, const CaromColumn *velocities,
                                            GError **error);

G_END_DECLS

#endif
