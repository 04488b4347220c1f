/* Making a world, stepping it, its input, and what can be read of it as a whole. */
#include "native.h"

/* How long a step of many ticks goes on before it lets in other threads, and Ctrl-C. */
enum { TURN_MICROSECONDS = 20000 };

static void world_free(PyObject *self)
{
  World *world = (World *)self;

  /* After a fork it may be part way through a tick, on a thread that is gone. */
  if (!world->holder)
    carom_world_free(world->world);
  g_clear_pointer(&world->lock, PyThread_free_lock);
  g_clear_pointer(&world->queue, PyThread_free_lock);
  Py_TYPE(self)->tp_free(self);
}

static PyObject *world_new(PyTypeObject *type, PyObject *arguments, PyObject *keywords)
{
  Scenario *scenario;
  uint64_t seed;
  World *world = parse(arguments, "O!O&", &scenario_type, &scenario, to_unsigned, &seed)
                     ? (World *)type->tp_alloc(type, 0)
                     : NULL;

  if (!world)
    return NULL;
  world->lock = PyThread_allocate_lock();
  world->queue = PyThread_allocate_lock();
  if (!world->lock || !world->queue) {
    Py_DECREF(world);
    return PyErr_NoMemory();
  }
  world->world = carom_world_new(scenario->scenario);
  carom_world_set_seed(world->world, seed);
  return &world->base;
}

PyTypeObject world_type = {
    PyVarObject_HEAD_INIT(NULL, 0).tp_name = "carom._native.World",
    .tp_basicsize = sizeof(World),
    .tp_new = world_new,
    .tp_dealloc = world_free,
};

static PyObject *world_close(PyObject *self, PyObject *arguments)
{
  g_autoptr(Held) held = hold_even_if_closed(self);

  if (!held)
    return NULL;
  g_clear_pointer(&held->world, carom_world_free);
  Py_RETURN_NONE;
}

static PyObject *world_configure(PyObject *self, PyObject *arguments)
{
  const char *name;
  uint64_t value;
  g_autoptr(Held) held = parse(arguments, "sO&", &name, to_unsigned, &value) ? hold(self) : NULL;

  if (!held)
    return NULL;
  if (g_str_equal(name, "ticks"))
    carom_world_set_ticks(held->world, (int64_t)MIN(value, CAROM_ENDLESS));
  else if (g_str_equal(name, "threads"))
    carom_world_set_threads(held->world, (unsigned)MIN(value, UINT_MAX));
  else if (g_str_equal(name, "max_objects"))
    carom_world_set_max_objects(held->world, value);
  else if (g_str_equal(name, "max_contacts"))
    carom_world_set_max_contacts(held->world, value);
  else if (g_str_equal(name, "max_memory"))
    carom_world_set_max_memory(held->world, value);
  else
    return refuse("a world has no setting '%s'", name);
  Py_RETURN_NONE;
}

/* ---- Stepping -------------------------------------------------------------------------------- */

/* Plays on for a turn. False if the run is over. */
static bool play_turn(CaromWorld *world, uint64_t wanted, uint64_t *played, GError **error)
{
  const gint64 until = wanted > 1 ? g_get_monotonic_time() + TURN_MICROSECONDS : 0;

  if (wanted == 0)
    return carom_world_start(world, error);
  while (carom_world_step(world, error))
    if (++*played == wanted || g_get_monotonic_time() > until)
      return true;
  return false;
}

static PyObject *world_step(PyObject *self, PyObject *arguments)
{
  uint64_t wanted, played = 0;
  bool goes_on;
  g_autoptr(GError) error = NULL;

  if (!parse(arguments, "O&", to_unsigned, &wanted))
    return NULL;
  do {
    g_autoptr(Held) held = PyErr_CheckSignals() == 0 ? hold(self) : NULL;

    if (!held)
      return NULL;

    PyThreadState *thread = PyEval_SaveThread();

    goes_on = play_turn(held->world, wanted, &played, &error);
    PyEval_RestoreThread(thread);
  } while (goes_on && played < wanted);
  return error ? raise_error(error) : PyLong_FromUnsignedLongLong(played);
}

/* ---- Input ----------------------------------------------------------------------------------- */

static PyObject *world_set_key(PyObject *self, PyObject *arguments)
{
  const char *key;
  int down;
  g_autoptr(Held) held = parse(arguments, "sp", &key, &down) ? hold(self) : NULL;

  if (!held)
    return NULL;
  (down ? carom_world_press : carom_world_release)(held->world, key);
  return none_if(!carom_world_error(held->world), held);
}

static PyObject *world_is_held(PyObject *self, PyObject *arguments)
{
  const char *key;
  g_autoptr(Held) held = parse(arguments, "s", &key) ? hold(self) : NULL;

  return held ? PyBool_FromLong(carom_world_is_held(held->world, key)) : NULL;
}

static PyObject *world_set_axis(PyObject *self, PyObject *arguments)
{
  const char *axis;
  CaromVec to;
  g_autoptr(Held) held = parse(arguments, "s(dd)", &axis, &to.x, &to.y) ? hold(self) : NULL;

  if (!held)
    return NULL;
  carom_world_set_axis(held->world, axis, to.x, to.y);
  return none_if(!carom_world_error(held->world), held);
}

static PyObject *world_axis(PyObject *self, PyObject *arguments)
{
  const char *axis;
  g_autoptr(Held) held = parse(arguments, "s", &axis) ? hold(self) : NULL;

  if (!held)
    return NULL;

  CaromVec value = carom_world_axis(held->world, axis);

  return from_point(value);
}

/* ---- The whole ------------------------------------------------------------------------------- */

static PyObject *world_progress(PyObject *self, PyObject *arguments)
{
  g_autoptr(Held) held = hold(self);

  return held ? Py_BuildValue("LNN", (long long)carom_world_tick(held->world),
                              PyBool_FromLong(carom_world_is_over(held->world)),
                              from_text(carom_world_outcome(held->world)))
              : NULL;
}

static PyObject *world_hash(PyObject *self, PyObject *arguments)
{
  g_autoptr(Held) held = hold(self);

  return held ? PyLong_FromUnsignedLongLong(carom_world_hash(held->world)) : NULL;
}

static PyObject *world_memory(PyObject *self, PyObject *arguments)
{
  g_autoptr(Held) held = hold(self);

  return held ? PyLong_FromUnsignedLongLong(carom_world_memory(held->world)) : NULL;
}

static PyObject *world_counters(PyObject *self, PyObject *arguments)
{
  g_autoptr(Held) held = hold(self);
  PyObject *counters = held ? PyDict_New() : NULL;
  const char *name;

  for (size_t i = 0; counters && (name = carom_world_counter_name(held->world, i)); i++)
    dict_take(&counters, name, PyFloat_FromDouble(carom_world_counter(held->world, name)));
  return counters;
}

static PyObject *world_add(PyObject *self, PyObject *arguments)
{
  const char *counter;
  double amount;
  g_autoptr(Held) held = parse(arguments, "sd", &counter, &amount) ? hold(self) : NULL;

  return held ? none_if(carom_world_add(held->world, counter, amount), held) : NULL;
}

static PyObject *world_measures(PyObject *self, PyObject *arguments)
{
  g_autoptr(Held) held = hold(self);

  if (!held)
    return NULL;

  size_t count = carom_world_read_measures(held->world, NULL, 0);
  g_autofree double *values = g_new(double, count);
  PyObject *measures = PyDict_New();

  carom_world_read_measures(held->world, values, count);
  for (size_t i = 0; measures && i < count; i++)
    dict_take(&measures, carom_world_measure_name(held->world, i), PyFloat_FromDouble(values[i]));
  return measures;
}

PyMethodDef world_methods[] = {
    METHOD(close),    METHOD(configure),
    METHOD(step),     METHOD(set_key),
    METHOD(is_held),  METHOD(set_axis),
    METHOD(axis),     METHOD(progress),
    METHOD(hash),     METHOD(memory),
    METHOD(counters), METHOD(add),
    METHOD(measures), {0},
};
