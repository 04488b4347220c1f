/* Asking a world what is where. */
#include "native.h"

/* Whether the query just made was sound. A stopped world keeps the error that stopped it, so there
 * only the selector can be checked. */
static bool was_sound(const Held *held, const char *among)
{
  g_autoptr(GError) misspelt = NULL;
  const GError *error = carom_world_error(held->world);

  if (error && error->code != CAROM_ERROR_ARGUMENT) {
    carom_world_check_selector(held->world, among, &misspelt);
    error = misspelt;
  }
  if (error)
    raise_error(error);
  return !error;
}

/* Takes over a query's answer, and gives its items as packed bytes. */
static PyObject *from_answer(const Held *held, const char *among, GArray *answer)
{
  g_autoptr(GArray) items = answer;
  const size_t size = (size_t)items->len * g_array_get_element_size(items);

  return was_sound(held, among) ? PyByteArray_FromStringAndSize(items->data, (Py_ssize_t)size)
                                : NULL;
}

static PyObject *world_count(PyObject *self, PyObject *arguments)
{
  const char *among;
  g_autoptr(Held) held = parse(arguments, "s", &among) ? hold(self) : NULL;

  if (!held)
    return NULL;

  uint64_t count = carom_world_count(held->world, among);

  return was_sound(held, among) ? PyLong_FromUnsignedLongLong(count) : NULL;
}

static PyObject *world_in_circle(PyObject *self, PyObject *arguments)
{
  const char *among;
  CaromVec at;
  double radius;
  g_autoptr(Held) held =
      parse(arguments, "s(dd)d", &among, &at.x, &at.y, &radius) ? hold(self) : NULL;

  return held ? from_answer(held, among, carom_world_in_circle(held->world, among, at, radius))
              : NULL;
}

static PyObject *ask_by_points(PyObject *self, PyObject *arguments,
                               GArray *(*ask)(CaromWorld *, const char *, CaromVec, CaromVec))
{
  const char *among;
  CaromVec a, b;
  g_autoptr(Held) held =
      parse(arguments, "s(dd)(dd)", &among, &a.x, &a.y, &b.x, &b.y) ? hold(self) : NULL;

  return held ? from_answer(held, among, ask(held->world, among, a, b)) : NULL;
}

static PyObject *world_in_box(PyObject *self, PyObject *arguments)
{
  return ask_by_points(self, arguments, carom_world_in_box);
}

static PyObject *world_ray(PyObject *self, PyObject *arguments)
{
  return ask_by_points(self, arguments, carom_world_ray);
}

static PyObject *world_nearest(PyObject *self, PyObject *arguments)
{
  const char *among;
  CaromVec to;
  double range;
  uint64_t most;
  g_autoptr(Held) held =
      parse(arguments, "s(dd)dO&", &among, &to.x, &to.y, &range, to_unsigned, &most) ? hold(self)
                                                                                     : NULL;

  return held ? from_answer(held, among, carom_world_nearest(held->world, among, to, range, most))
              : NULL;
}

static PyObject *world_parts(PyObject *self, PyObject *arguments)
{
  CaromId id;
  g_autoptr(Held) held = parse(arguments, "O&", to_unsigned, &id) ? hold(self) : NULL;

  return held ? from_answer(held, NULL, carom_world_parts(held->world, id)) : NULL;
}

static PyObject *world_contacts(PyObject *self, PyObject *arguments)
{
  g_autoptr(Held) held = hold(self);

  return held ? from_answer(held, NULL, carom_world_contacts(held->world)) : NULL;
}

static PyObject *world_cast(PyObject *self, PyObject *arguments)
{
  const char *among;
  CaromId id;
  CaromVec from, to;
  int of_shape, grazes, ghosts;
  g_autoptr(Held) held = parse(arguments, "spO&(dd)(dd)pp", &among, &of_shape, to_unsigned, &id,
                               &from.x, &from.y, &to.x, &to.y, &grazes, &ghosts)
                             ? hold(self)
                             : NULL;

  if (!held)
    return NULL;
  if (of_shape && !carom_world_is_alive(held->world, id))
    return refuse("object %" G_GUINT64_FORMAT " is not alive", id);

  CaromCast cast = (of_shape ? carom_world_cast_shape : carom_world_cast_ray)(
      held->world, among, id, from, to,
      (grazes ? CAROM_SKIP_GRAZES : 0) | (ghosts ? CAROM_SKIP_GHOSTS : 0));

  if (!was_sound(held, among))
    return NULL;
  if (!cast.id)
    Py_RETURN_NONE;
  return Py_BuildValue("KdNN", (unsigned long long)cast.id, cast.fraction, from_point(cast.point),
                       from_point(cast.normal));
}

static PyObject *world_touch(PyObject *self, PyObject *arguments)
{
  CaromId first, second;
  CaromTouch touch;
  g_autoptr(Held) held =
      parse(arguments, "O&O&", to_unsigned, &first, to_unsigned, &second) ? hold(self) : NULL;

  if (!held)
    return NULL;
  if (!carom_world_measure(held->world, first, second, &touch))
    return refuse("object %" G_GUINT64_FORMAT " is not alive",
                  carom_world_is_alive(held->world, first) ? second : first);
  return Py_BuildValue("NNd", from_point(touch.point), from_point(touch.normal), touch.depth);
}

PyMethodDef query_methods[] = {
    METHOD(count), METHOD(in_circle), METHOD(in_box), METHOD(ray),   METHOD(nearest),
    METHOD(parts), METHOD(contacts),  METHOD(cast),   METHOD(touch), {0},
};
