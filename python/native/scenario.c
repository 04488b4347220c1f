/* Loading a scenario, and what it holds. */
#include "native.h"

/* The strings of a tuple of bytes, which must outlive them; or NULL, with an exception. */
static const char **borrow_strings(PyObject *tuple)
{
  g_autofree const char **strings = g_new0(const char *, (size_t)PyTuple_GET_SIZE(tuple) + 1);

  for (Py_ssize_t i = 0; i < PyTuple_GET_SIZE(tuple); i++) {
    PyObject *item = PyTuple_GET_ITEM(tuple, i);

    if (!PyBytes_Check(item) || strlen(PyBytes_AS_STRING(item)) != (size_t)PyBytes_GET_SIZE(item))
      return (const char **)refuse("a setting or a folder holds a NUL, or is not text");
    strings[i] = PyBytes_AS_STRING(item);
  }
  return g_steal_pointer(&strings);
}

static PyObject *scenario_new(PyTypeObject *type, PyObject *arguments, PyObject *keywords)
{
  const char *name, *text;
  Py_ssize_t length;
  PyObject *setting_tuple, *folder_tuple;

  if (!parse(arguments, "yz#O!O!", &name, &text, &length, &PyTuple_Type, &setting_tuple,
             &PyTuple_Type, &folder_tuple))
    return NULL;

  g_autofree const char **settings = borrow_strings(setting_tuple);
  g_autofree const char **folders = settings ? borrow_strings(folder_tuple) : NULL;

  if (!folders)
    return NULL;

  g_autoptr(GError) error = NULL;
  g_autoptr(CaromRegistry) registry = carom_registry_new();

  for (const char **folder = folders; *folder; folder++)
    carom_registry_add_path(registry, *folder);

  PyThreadState *thread = PyEval_SaveThread();
  g_autoptr(CaromScenario) scenario =
      text ? carom_scenario_parse(text, length, name, registry, settings, &error)
           : carom_scenario_load(name, registry, settings, &error);

  PyEval_RestoreThread(thread);

  PyObject *self = scenario ? type->tp_alloc(type, 0) : raise_error(error);

  if (self)
    ((Scenario *)self)->scenario = g_steal_pointer(&scenario);
  return self;
}

static void scenario_free(PyObject *self)
{
  carom_scenario_unref(((Scenario *)self)->scenario);
  Py_TYPE(self)->tp_free(self);
}

static PyObject *scenario_info(PyObject *self, PyObject *unused)
{
  const CaromScenario *scenario = ((Scenario *)self)->scenario;
  const CaromScenarioInfo *info = carom_scenario_info(scenario);
  PyObject *types = PyList_New(0);

  for (CaromType type = 1; types && type <= info->type_count; type++)
    list_take(&types, from_text(carom_scenario_type(scenario, type)->name));
  return Py_BuildValue("NL(dd)KdNNNN", from_text(info->name), (long long)info->ticks, info->size.x,
                       info->size.y, (unsigned long long)info->seed, info->rate, types,
                       from_texts(info->keys), from_texts(info->axes),
                       from_texts(carom_scenario_warnings(scenario)));
}

PyTypeObject scenario_type = {
    PyVarObject_HEAD_INIT(NULL, 0).tp_name = "carom._native.Scenario",
    .tp_basicsize = sizeof(Scenario),
    .tp_new = scenario_new,
    .tp_dealloc = scenario_free,
    .tp_methods = (PyMethodDef[]){{"info", scenario_info, METH_NOARGS}, {0}},
};
