/* The bulk calls, on packed bytes. Only their lengths are relied on. */
#include "native.h"

/* Whom a call is about: a selector, or packed ids. */
typedef struct {
  const char *among;
  Py_buffer ids;
} Who;

static void who_clear(Who *who)
{
  PyBuffer_Release(&who->ids);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Who, who_clear)

static int to_who(PyObject *object, void *place)
{
  Who *who = place;

  return PyUnicode_Check(object) ? PyArg_Parse(object, "s", &who->among)
                                 : PyArg_Parse(object, "y*", &who->ids);
}

static CaromRows rows_of(const Who *who, size_t count)
{
  return who->among
             ? carom_rows_among(who->among, count)
             : carom_rows_of(who->ids.buf, sizeof(CaromId), (size_t)who->ids.len / sizeof(CaromId));
}

/* ---- Reading --------------------------------------------------------------------------------- */

/* _arrays.py has the same numbers. */
typedef enum { IDS, TYPES, HANDLES, POSITIONS, VELOCITIES, FIELDS, PROPS } What;

static size_t size_of(What what)
{
  return what == POSITIONS || what == VELOCITIES ? sizeof(CaromVec)
         : what == TYPES                         ? sizeof(CaromType)
         : what == HANDLES                       ? sizeof(void *)
                                                 : sizeof(double);
}

/* The field or prop that a call is about, if any. */
typedef struct {
  int field;
  const char *prop;
  double absent;
} Detail;

static gssize read_rows(CaromWorld *world, What what, CaromRows rows, Detail detail, void *first,
                        GError **error)
{
  const ptrdiff_t stride = (ptrdiff_t)size_of(what);
  const CaromColumn column = carom_doubles(first, stride);

  switch (what) {
  case IDS:
    return carom_world_get_ids(world, rows, first, stride, error);
  case TYPES:
    return carom_world_get_types(world, rows, first, stride, error);
  case HANDLES:
    return carom_world_get_handles(world, rows, first, stride, error);
  case POSITIONS:
    return carom_world_get_positions(world, rows, column, error);
  case VELOCITIES:
    return carom_world_get_velocities(world, rows, column, error);
  case FIELDS:
    return carom_world_get_fields(world, rows, detail.field, column, error);
  default:
    return carom_world_get_props(world, rows, detail.prop, detail.absent, column, error);
  }
}

/* Counting and reading are one call, so that no other thread can step in between. */
static PyObject *world_read(PyObject *self, PyObject *arguments)
{
  int what;
  Detail detail = {0};
  g_auto(Who) who = {0};
  g_autoptr(GError) error = NULL;
  g_autoptr(Held) held =
      parse(arguments, "iO&|izd", &what, to_who, &who, &detail.field, &detail.prop, &detail.absent)
          ? hold(self)
          : NULL;

  if (!held)
    return NULL;

  CaromRows rows = rows_of(&who, who.among ? carom_world_count(held->world, who.among) : 0);
  PyObject *bytes = PyByteArray_FromStringAndSize(NULL, (Py_ssize_t)(rows.count * size_of(what)));

  if (bytes && read_rows(held->world, what, rows, detail, PyByteArray_AS_STRING(bytes), &error) < 0)
    Py_SETREF(bytes, raise_error(error));
  return bytes;
}

/* ---- Changing -------------------------------------------------------------------------------- */

/* The column of a value for each of `count` rows, or if `shared` of one for all. */
static bool column_of(const Py_buffer *values, size_t size, bool shared, size_t count,
                      CaromColumn *column)
{
  const size_t given = (size_t)values->len / size;

  *column = carom_doubles(values->buf, shared ? 0 : (ptrdiff_t)size);
  if (given != (shared ? 1 : count))
    refuse("there are %zu objects, but values for %zu", count, given);
  return given == (shared ? 1 : count);
}

typedef gssize (*PointsChange)(CaromWorld *, CaromRows, CaromColumn, GError **);

/* Takes whom, the values and whether they are shared, and then any field or prop. */
static PyObject *change(PyObject *self, PyObject *arguments, PointsChange by_points)
{
  const size_t size = by_points ? sizeof(CaromVec) : sizeof(double);
  int shared;
  Detail detail = {0};
  CaromColumn column;
  g_auto(Who) who = {0};
  g_auto(Py_buffer) values = {0};
  g_autoptr(GError) error = NULL;

  if (!parse(arguments, "O&y*p|is", to_who, &who, &values, &shared, &detail.field, &detail.prop))
    return NULL;

  const CaromRows rows = rows_of(&who, (size_t)values.len / size);
  g_autoptr(Held) held = column_of(&values, size, shared, rows.count, &column) ? hold(self) : NULL;

  if (!held)
    return NULL;

  gssize count = by_points ? by_points(held->world, rows, column, &error)
                 : detail.prop
                     ? carom_world_set_props(held->world, rows, detail.prop, column, &error)
                     : carom_world_set_fields(held->world, rows, detail.field, column, &error);

  return count < 0 ? raise_error(error) : PyLong_FromSsize_t(count);
}

static PyObject *world_set_positions(PyObject *self, PyObject *arguments)
{
  return change(self, arguments, carom_world_set_positions);
}

static PyObject *world_set_velocities(PyObject *self, PyObject *arguments)
{
  return change(self, arguments, carom_world_set_velocities);
}

static PyObject *world_move_to(PyObject *self, PyObject *arguments)
{
  return change(self, arguments, carom_world_move_many_to);
}

static PyObject *world_set_numbers(PyObject *self, PyObject *arguments)
{
  return change(self, arguments, NULL);
}

static PyObject *world_set_handles(PyObject *self, PyObject *arguments)
{
  int shared;
  CaromColumn column;
  g_auto(Who) who = {0};
  g_auto(Py_buffer) handles = {0};
  g_autoptr(GError) error = NULL;

  if (!parse(arguments, "O&y*p", to_who, &who, &handles, &shared))
    return NULL;

  const CaromRows rows = rows_of(&who, (size_t)handles.len / sizeof(void *));
  g_autoptr(Held) held =
      column_of(&handles, sizeof(void *), shared, rows.count, &column) ? hold(self) : NULL;

  if (!held)
    return NULL;

  gssize count = carom_world_set_handles(held->world, rows, column.first, column.stride, &error);

  return count < 0 ? raise_error(error) : PyLong_FromSsize_t(count);
}

static PyObject *world_kill(PyObject *self, PyObject *arguments)
{
  const char *cause;
  g_auto(Who) who = {0};
  g_autoptr(GError) error = NULL;
  g_autoptr(Held) held = parse(arguments, "O&s", to_who, &who, &cause) ? hold(self) : NULL;

  if (!held)
    return NULL;

  gssize count = carom_world_kill_many(held->world, rows_of(&who, 0), cause, &error);

  return count < 0 ? raise_error(error) : PyLong_FromSsize_t(count);
}

static PyObject *world_spawn(PyObject *self, PyObject *arguments)
{
  const char *type;
  int shared = false;
  CaromColumn going;
  g_auto(Py_buffer) points = {0};
  g_auto(Py_buffer) velocities = {0};
  g_autoptr(GError) error = NULL;

  if (!parse(arguments, "sy*|y*p", &type, &points, &velocities, &shared))
    return NULL;

  const size_t count = (size_t)points.len / sizeof(CaromVec);
  g_autoptr(Held) held =
      !velocities.obj || column_of(&velocities, sizeof(CaromVec), shared, count, &going)
          ? hold(self)
          : NULL;

  if (!held)
    return NULL;

  CaromId first =
      carom_world_spawn_many(held->world, type, count, carom_doubles(points.buf, sizeof(CaromVec)),
                             velocities.obj ? &going : NULL, &error);

  return first ? PyLong_FromUnsignedLongLong(first) : raise_error(error);
}

PyMethodDef bulk_methods[] = {
    METHOD(read),    METHOD(set_positions), METHOD(set_velocities),
    METHOD(move_to), METHOD(set_numbers),   METHOD(set_handles),
    METHOD(kill),    METHOD(spawn),         {0},
};
