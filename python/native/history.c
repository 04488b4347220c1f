/* Snapshots and saves. */
#include "native.h"

typedef struct {
  PyObject base;
  CaromSnapshot *snapshot;
} Snapshot;

static void snapshot_free(PyObject *self)
{
  carom_snapshot_free(((Snapshot *)self)->snapshot);
  Py_TYPE(self)->tp_free(self);
}

static PyObject *snapshot_info(PyObject *self, PyObject *unused)
{
  const CaromSnapshot *snapshot = ((Snapshot *)self)->snapshot;

  return Py_BuildValue("Ln", (long long)carom_snapshot_tick(snapshot),
                       (Py_ssize_t)carom_snapshot_size(snapshot));
}

PyTypeObject snapshot_type = {
    PyVarObject_HEAD_INIT(NULL, 0).tp_name = "carom._native.Snapshot",
    .tp_basicsize = sizeof(Snapshot),
    .tp_flags = Py_TPFLAGS_DISALLOW_INSTANTIATION,
    .tp_dealloc = snapshot_free,
    .tp_methods = (PyMethodDef[]){{"info", snapshot_info, METH_NOARGS}, {0}},
};

static PyObject *world_snapshot(PyObject *self, PyObject *arguments)
{
  g_autoptr(Held) held = hold(self);

  if (!held)
    return NULL;

  g_autoptr(CaromSnapshot) snapshot = carom_world_snapshot(held->world);
  PyObject *wrapper = snapshot ? snapshot_type.tp_alloc(&snapshot_type, 0) : none_if(false, held);

  if (wrapper)
    ((Snapshot *)wrapper)->snapshot = g_steal_pointer(&snapshot);
  return wrapper;
}

static PyObject *world_restore(PyObject *self, PyObject *arguments)
{
  Snapshot *wrapper;
  g_autoptr(Held) held = parse(arguments, "O!", &snapshot_type, &wrapper) ? hold(self) : NULL;

  if (!held)
    return NULL;
  if (!carom_world_restore(held->world, wrapper->snapshot))
    return refuse("the snapshot is not of this world's scenario; worlds that are to share "
                  "snapshots must be made from one Scenario");
  Py_RETURN_NONE;
}

/* Takes a path, or nothing for bytes. */
static PyObject *world_save(PyObject *self, PyObject *arguments)
{
  const char *path = NULL;
  g_autoptr(Held) held = parse(arguments, "|y", &path) ? hold(self) : NULL;

  if (!held)
    return NULL;

  g_autoptr(GError) error = NULL;
  g_autoptr(GBytes) save = NULL;
  PyThreadState *thread = PyEval_SaveThread();

  if (path)
    carom_world_save_file(held->world, path, &error);
  else
    save = carom_world_save(held->world, &error);
  PyEval_RestoreThread(thread);
  if (!save)
    return error ? raise_error(error) : Py_NewRef(Py_None);
  return PyBytes_FromStringAndSize(g_bytes_get_data(save, NULL),
                                   (Py_ssize_t)g_bytes_get_size(save));
}

/* Takes a save's bytes or else its path, and which that is. No other thread can change bytes. */
static PyObject *world_resume(PyObject *self, PyObject *arguments)
{
  PyObject *given;
  int is_path;

  if (!parse(arguments, "Sp", &given, &is_path))
    return NULL;

  const char *bytes = PyBytes_AS_STRING(given);
  const size_t size = (size_t)PyBytes_GET_SIZE(given);

  if (is_path && strlen(bytes) != size)
    return refuse("the path holds a NUL");

  g_autoptr(Held) held = hold(self);

  if (!held)
    return NULL;

  g_autoptr(GError) error = NULL;
  PyThreadState *thread = PyEval_SaveThread();
  bool done = is_path ? carom_world_resume_file(held->world, bytes, &error)
                      : carom_world_resume(held->world, bytes, size, &error);

  PyEval_RestoreThread(thread);
  return done ? Py_NewRef(Py_None) : raise_error(error);
}

PyMethodDef history_methods[] = {
    METHOD(snapshot), METHOD(restore), METHOD(save), METHOD(resume), {0},
};
