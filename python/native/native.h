/* carom._native: libcarom for Python. The package wraps it in NumPy and in names; this part alone
 * answers for safety, and so trusts no argument and no order of calls. */
#pragma once

#define PY_SSIZE_T_CLEAN
#include <Python.h>

#include <carom/carom.h>

/* ---- values.c -------------------------------------------------------------------------------- */

/* Raises the carom.Error that stands for an error of the library's, and returns NULL. */
PyObject *raise_error(const GError *error);

/* Raises carom.ArgumentError, and returns NULL. */
PyObject *refuse(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* PyArg_ParseTuple(), raising carom.ArgumentError. */
bool parse(PyObject *arguments, const char *format, ...);

/* For "O&" when parsing: a uint64_t, which unlike "K" does not wrap round. */
int to_unsigned(PyObject *object, void *number);

/* A str, in which bytes that are not UTF-8 are replaced; or None for NULL. */
PyObject *from_text(const char *text);

/* An (x, y), with no negative zero. */
PyObject *from_point(CaromVec point);

/* A list of str, from a NULL-terminated one or NULL. */
PyObject *from_texts(const char *const *texts);

/* These take over `item` or `value`. If that is NULL or they fail, they clear the container, to
 * which they then do nothing more. So a loop need not check each call. */
void list_take(PyObject **list, PyObject *item);
void dict_take(PyObject **dict, const char *key, PyObject *value);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Py_buffer, PyBuffer_Release)

/* ---- scenario.c ------------------------------------------------------------------------------ */

typedef struct {
  PyObject base;
  CaromScenario *scenario;
} Scenario;

extern PyTypeObject scenario_type;

/* ---- hold.c ---------------------------------------------------------------------------------- */

typedef struct {
  PyObject base;
  CaromWorld *world; /* NULL once it is closed */
  PyThread_type_lock lock, queue;

  /* The interpreter's lock guards these. */
  unsigned long holder;
  unsigned waiting;
  unsigned forks; /* that had led to this process when the world was last held */
} World;

/* A world that this thread has to itself, until the end of the scope:
 *
 *   g_autoptr(Held) held = parse(arguments, ...) ? hold(self) : NULL;
 *
 * Parsing comes first, since it can run Python code that uses the world. */
typedef World Held;

/* Waits for other threads to finish with a world, and clears its error. NULL, with an exception,
 * if it is closed or the wait could never end. */
Held *hold(PyObject *self);

/* The same, though it be closed. */
Held *hold_even_if_closed(PyObject *self);

void let_go(Held *held);

/* To call in a new child process. */
void hold_note_fork(void);

/* None if a call on a held world was done; otherwise it raises the world's error. */
PyObject *none_if(bool done, const Held *held);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Held, let_go)

/* ---- The methods of a world, by file --------------------------------------------------------- */

extern PyTypeObject world_type, snapshot_type;
extern PyMethodDef world_methods[], object_methods[], bulk_methods[], query_methods[],
    event_methods[], history_methods[], picture_methods[];

#define METHOD(name)                                                                               \
  {                                                                                                \
#name, world_##name, METH_VARARGS                                                              \
  }
