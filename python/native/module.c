/* The module itself. */
#include "native.h"

#include <pthread.h>

static PyObject *write_file(PyObject *module, PyObject *arguments)
{
  const char *path, *contents;
  Py_ssize_t size;
  g_autoptr(GError) error = NULL;

  if (!parse(arguments, "yy#", &path, &contents, &size))
    return NULL;
  return g_file_set_contents(path, contents, size, &error) ? Py_NewRef(Py_None)
                                                           : raise_error(error);
}

static PyModuleDef definition = {
    PyModuleDef_HEAD_INIT,
    .m_name = "carom._native",
    .m_size = -1,
    .m_methods = (PyMethodDef[]){{"write_file", write_file, METH_VARARGS}, {0}},
};

/* The type keeps the table for good. */
static PyMethodDef *join_methods(void)
{
  const PyMethodDef *const tables[] = {world_methods,  object_methods, bulk_methods,
                                       query_methods,  event_methods,  history_methods,
                                       picture_methods};
  GArray *all = g_array_new(TRUE, TRUE, sizeof(PyMethodDef));

  for (size_t i = 0; i < G_N_ELEMENTS(tables); i++)
    for (const PyMethodDef *method = tables[i]; method->ml_name; method++)
      g_array_append_val(all, *method);
  return (void *)g_array_free(all, FALSE);
}

static PyObject *event_kinds(void)
{
  PyObject *kinds = PyDict_New();

  for (uint32_t kind = 1; kinds && carom_event_kind_name(kind); kind <<= 1)
    dict_take(&kinds, carom_event_kind_name(kind), PyLong_FromUnsignedLong(kind));
  return kinds;
}

PyMODINIT_FUNC PyInit__native(void);

PyMODINIT_FUNC PyInit__native(void)
{
  if (!world_type.tp_methods) {
    world_type.tp_methods = join_methods();
    pthread_atfork(NULL, NULL, hold_note_fork);
  }

  PyObject *kinds = event_kinds();
  PyObject *module = kinds ? PyModule_Create(&definition) : NULL;

  if (module &&
      (PyModule_AddType(module, &scenario_type) < 0 || PyModule_AddType(module, &world_type) < 0 ||
       PyModule_AddType(module, &snapshot_type) < 0 ||
       PyModule_AddObjectRef(module, "EVENT_KINDS", kinds) < 0 ||
       PyModule_AddStringConstant(module, "VERSION", carom_version()) < 0))
    Py_CLEAR(module);
  Py_XDECREF(kinds);
  return module;
}
