/* Stands in for picture.c in a build without Cairo. */
#include "native.h"

static PyObject *world_picture(PyObject *self, PyObject *arguments)
{
  return refuse("this Carom cannot paint: install it again where Cairo's and Pango's headers are");
}

PyMethodDef picture_methods[] = {METHOD(picture), {0}};
