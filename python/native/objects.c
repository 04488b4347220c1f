/* Reading and changing one object. */
#include "native.h"

static PyObject *from_shape(const CaromShape *shape)
{
  PyObject *parts = PyList_New(0);
  const CaromPart *part;

  for (uint32_t i = 0; parts && (part = carom_shape_part(shape, i)); i++) {
    PyObject *points = PyList_New(0);

    for (uint32_t k = 0; points && k < part->count; k++)
      list_take(&points, from_point(part->points[k]));
    list_take(&parts, Py_BuildValue("Nd", points, part->radius));
  }
  return parts;
}

static PyObject *props_of(const CaromWorld *world, CaromId id)
{
  PyObject *props = PyDict_New();
  const char *name;

  for (size_t i = 0; props && (name = carom_world_prop_name(world, id, i)); i++)
    dict_take(&props, name, PyFloat_FromDouble(carom_world_prop(world, id, name, 0)));
  return props;
}

/* The fields of carom.Object, in order. */
static PyObject *from_object(const CaromWorld *world, const CaromObject *it)
{
  const char *looks[CAROM_MAX_LOOKS + 1] = {0};

  memcpy(looks, it->looks, sizeof it->looks);
  return Py_BuildValue("KNNNKKNNddddddLLNNINNNN", (unsigned long long)it->id,
                       from_text(carom_scenario_type(carom_world_scenario(world), it->type)->name),
                       from_text(it->name), from_text(it->team), (unsigned long long)it->owner,
                       (unsigned long long)it->parent, from_point(it->at), from_point(it->velocity),
                       it->angle, it->spin, it->orbit, it->scale, it->health, it->max_health,
                       (long long)it->age, (long long)it->lifetime, PyBool_FromLong(it->alive),
                       PyBool_FromLong(it->ghost), it->color, PyLong_FromVoidPtr(it->handle),
                       from_texts(looks), props_of(world, it->id), from_shape(it->shape));
}

static PyObject *world_object(PyObject *self, PyObject *arguments)
{
  CaromId id;
  CaromObject object;
  g_autoptr(Held) held = parse(arguments, "O&", to_unsigned, &id) ? hold(self) : NULL;

  if (!held)
    return NULL;
  if (!carom_world_object(held->world, id, &object))
    return refuse("there is no object %" G_GUINT64_FORMAT, id);
  return from_object(held->world, &object);
}

static PyObject *world_find(PyObject *self, PyObject *arguments)
{
  const char *name;
  g_autoptr(Held) held = parse(arguments, "s", &name) ? hold(self) : NULL;

  return held ? PyLong_FromUnsignedLongLong(carom_world_find(held->world, name)) : NULL;
}

static PyObject *world_is_alive(PyObject *self, PyObject *arguments)
{
  CaromId id;
  g_autoptr(Held) held = parse(arguments, "O&", to_unsigned, &id) ? hold(self) : NULL;

  return held ? PyBool_FromLong(carom_world_is_alive(held->world, id)) : NULL;
}

static PyObject *world_keeps_handle(PyObject *self, PyObject *arguments)
{
  CaromId id;
  g_autoptr(Held) held = parse(arguments, "O&", to_unsigned, &id) ? hold(self) : NULL;

  return held ? PyBool_FromLong(carom_world_keeps_handle(held->world, id)) : NULL;
}

/* ---- Changing -------------------------------------------------------------------------------- */

static PyObject *change_by_text(PyObject *self, PyObject *arguments,
                                gboolean (*change)(CaromWorld *, CaromId, const char *))
{
  CaromId id;
  const char *text;
  g_autoptr(Held) held = parse(arguments, "O&z", to_unsigned, &id, &text) ? hold(self) : NULL;

  return held ? none_if(change(held->world, id, text), held) : NULL;
}

static PyObject *world_set_name(PyObject *self, PyObject *arguments)
{
  return change_by_text(self, arguments, carom_world_set_name);
}

static PyObject *world_set_team(PyObject *self, PyObject *arguments)
{
  return change_by_text(self, arguments, carom_world_set_team);
}

static PyObject *world_become(PyObject *self, PyObject *arguments)
{
  return change_by_text(self, arguments, carom_world_become);
}

static PyObject *change_by_number(PyObject *self, PyObject *arguments,
                                  gboolean (*change)(CaromWorld *, CaromId, uint64_t))
{
  CaromId id;
  uint64_t number;
  g_autoptr(Held) held =
      parse(arguments, "O&O&", to_unsigned, &id, to_unsigned, &number) ? hold(self) : NULL;

  return held ? none_if(change(held->world, id, number), held) : NULL;
}

static PyObject *world_set_owner(PyObject *self, PyObject *arguments)
{
  return change_by_number(self, arguments, carom_world_set_owner);
}

static PyObject *world_attach(PyObject *self, PyObject *arguments)
{
  return change_by_number(self, arguments, carom_world_attach);
}

/* A handle is a number, which nothing follows, so no snapshot can bring back a freed object. */
static gboolean set_handle(CaromWorld *world, CaromId id, uint64_t handle)
{
  return carom_world_set_handle(world, id, GSIZE_TO_POINTER(handle));
}

static PyObject *world_set_handle(PyObject *self, PyObject *arguments)
{
  return change_by_number(self, arguments, set_handle);
}

static PyObject *world_hit(PyObject *self, PyObject *arguments)
{
  CaromId source, target;
  double amount;
  const char *kind;
  g_autoptr(Held) held =
      parse(arguments, "O&O&ds", to_unsigned, &source, to_unsigned, &target, &amount, &kind)
          ? hold(self)
          : NULL;

  if (!held)
    return NULL;

  CaromOutcome outcome = carom_world_hit(held->world, source, target, amount, kind);
  const GError *error = carom_world_error(held->world);

  return error ? raise_error(error) : PyBool_FromLong(outcome == CAROM_LANDED);
}

static PyObject *world_heal(PyObject *self, PyObject *arguments)
{
  CaromId id;
  double amount;
  g_autoptr(Held) held = parse(arguments, "O&d", to_unsigned, &id, &amount) ? hold(self) : NULL;

  return held ? none_if(carom_world_heal(held->world, id, amount), held) : NULL;
}

/* Takes a tuple of (points as bytes, radius). Bytes cannot change, and are aligned for doubles. */
static PyObject *world_set_shape(PyObject *self, PyObject *arguments)
{
  CaromId id;
  PyObject *tuple;

  if (!parse(arguments, "O&O!", to_unsigned, &id, &PyTuple_Type, &tuple))
    return NULL;

  const uint32_t count = (uint32_t)MIN(PyTuple_GET_SIZE(tuple), G_MAXUINT16);
  g_autofree CaromPart *parts = g_new0(CaromPart, count);

  for (uint32_t i = 0; i < count; i++) {
    PyObject *piece = PyTuple_GET_ITEM(tuple, i), *points;

    if (!PyTuple_Check(piece))
      return refuse("a piece of a shape is its points and its radius");
    if (!parse(piece, "Sd", &points, &parts[i].radius))
      return NULL;
    parts[i].points = (const void *)PyBytes_AS_STRING(points);
    parts[i].count = (uint32_t)MIN((size_t)PyBytes_GET_SIZE(points) / sizeof(CaromVec), UINT32_MAX);
  }

  g_autoptr(Held) held = hold(self);

  return held ? none_if(carom_world_set_shape(held->world, id, parts, count), held) : NULL;
}

PyMethodDef object_methods[] = {
    METHOD(object),    METHOD(find),
    METHOD(is_alive),  METHOD(keeps_handle),
    METHOD(set_name),  METHOD(set_team),
    METHOD(become),    METHOD(set_owner),
    METHOD(attach),    METHOD(set_handle),
    METHOD(hit),       METHOD(heal),
    METHOD(set_shape), {0},
};
