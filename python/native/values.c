/* Errors, arguments and results, between C and Python. */
#include "native.h"

static const char *class_of(const GError *error)
{
  switch (error->domain == CAROM_ERROR ? error->code : -1) {
  case CAROM_ERROR_INPUT:
    return "InputError";
  case CAROM_ERROR_ARGUMENT:
    return "ArgumentError";
  case CAROM_ERROR_PLUGIN:
    return "PluginError";
  case CAROM_ERROR_LIMIT:
    return "LimitError";
  default:
    return "Error";
  }
}

static PyObject *raise_named(const char *name, PyObject *message)
{
  PyObject *module = message ? PyImport_ImportModule("carom._errors") : NULL;
  PyObject *class = module ? PyObject_GetAttrString(module, name) : NULL;

  if (class)
    PyErr_SetObject(class, message);
  Py_XDECREF(class);
  Py_XDECREF(module);
  Py_XDECREF(message);
  return NULL;
}

PyObject *raise_error(const GError *error)
{
  if (!error)
    return raise_named("Error", from_text("the call was refused"));

  /* The name of a C function would only puzzle. */
  const char *after =
      g_str_has_prefix(error->message, "carom_world_") ? strstr(error->message, "(): ") : NULL;

  return raise_named(class_of(error), from_text(after ? after + strlen("(): ") : error->message));
}

PyObject *refuse(const char *format, ...)
{
  va_list arguments;

  va_start(arguments, format);

  g_autofree char *message = g_strdup_vprintf(format, arguments);

  va_end(arguments);
  return raise_named("ArgumentError", from_text(message));
}

bool parse(PyObject *arguments, const char *format, ...)
{
  va_list places;

  va_start(places, format);

  bool parsed = PyArg_VaParse(arguments, format, places);

  va_end(places);
  if (!parsed &&
      (PyErr_ExceptionMatches(PyExc_TypeError) || PyErr_ExceptionMatches(PyExc_ValueError) ||
       PyErr_ExceptionMatches(PyExc_OverflowError))) {
    PyObject *type, *value, *traceback;

    PyErr_Fetch(&type, &value, &traceback);
    PyErr_NormalizeException(&type, &value, &traceback);
    raise_named("ArgumentError", PyObject_Str(value));
    Py_XDECREF(type);
    Py_XDECREF(value);
    Py_XDECREF(traceback);
  }
  return parsed;
}

int to_unsigned(PyObject *object, void *number)
{
  PyObject *whole = PyNumber_Index(object);

  if (!whole)
    return 0;
  *(uint64_t *)number = PyLong_AsUnsignedLongLong(whole);
  if (PyErr_Occurred()) {
    PyErr_Clear();
    PyErr_Format(PyExc_ValueError, "expected a whole number from 0 to 2**64 - 1, not %R", whole);
  }
  Py_DECREF(whole);
  return !PyErr_Occurred();
}

PyObject *from_text(const char *text)
{
  return text ? PyUnicode_DecodeUTF8(text, (Py_ssize_t)strlen(text), "replace")
              : Py_NewRef(Py_None);
}

PyObject *from_point(CaromVec point)
{
  return Py_BuildValue("dd", point.x + 0.0, point.y + 0.0);
}

PyObject *from_texts(const char *const *texts)
{
  PyObject *list = PyList_New(0);

  for (; list && texts && *texts; texts++)
    list_take(&list, from_text(*texts));
  return list;
}

void list_take(PyObject **list, PyObject *item)
{
  if (*list && (!item || PyList_Append(*list, item) < 0))
    Py_CLEAR(*list);
  Py_XDECREF(item);
}

void dict_take(PyObject **dict, const char *key, PyObject *value)
{
  PyObject *name = *dict && value ? from_text(key) : NULL;

  if (!name || PyDict_SetItem(*dict, name, value) < 0)
    Py_CLEAR(*dict);
  Py_XDECREF(name);
  Py_XDECREF(value);
}
