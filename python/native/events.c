/* Recording events, and taking them. No Python code ever runs inside a tick. */
#include "native.h"

static PyObject *from_side(const CaromEventObject *side)
{
  return Py_BuildValue("KNN", (unsigned long long)side->id, from_text(side->type),
                       PyLong_FromVoidPtr(side->handle));
}

static PyObject *from_pair(const CaromEventPair *pair)
{
  if (!pair)
    Py_RETURN_NONE;
  return Py_BuildValue("NNNNd", from_side(&pair->first), from_side(&pair->second),
                       from_point(pair->point), from_point(pair->normal), pair->depth);
}

/* The fields of carom.Event, in order. */
static PyObject *from_event(const CaromEvent *it)
{
  typedef unsigned long long Id;

  return Py_BuildValue("sLdIIKKKKKKKNNNNddddNNNNN", carom_event_kind_name(it->kind),
                       (long long)it->tick, it->time, it->rule, it->by, (Id)it->id, (Id)it->a,
                       (Id)it->b, (Id)it->source, (Id)it->target, (Id)it->credit, (Id)it->agent,
                       from_text(it->type), from_text(it->cause), from_text(it->hit_kind),
                       from_text(it->text), it->within, it->asked, it->amount, it->health,
                       from_point(it->at), from_point(it->velocity), from_point(it->from),
                       PyLong_FromVoidPtr(it->handle), from_pair(it->pair));
}

static PyObject *world_record(PyObject *self, PyObject *arguments)
{
  unsigned kinds;
  g_autoptr(Held) held = parse(arguments, "I", &kinds) ? hold(self) : NULL;

  if (!held)
    return NULL;
  carom_world_record(held->world, kinds);
  Py_RETURN_NONE;
}

static PyObject *world_events(PyObject *self, PyObject *arguments)
{
  g_autoptr(Held) held = hold(self);
  PyObject *events = held ? PyList_New(0) : NULL;

  for (CaromEvent event; events && carom_world_next_event(held->world, &event);)
    list_take(&events, from_event(&event));
  return events;
}

static PyObject *world_event_totals(PyObject *self, PyObject *arguments)
{
  g_autoptr(Held) held = hold(self);
  PyObject *totals = held ? PyDict_New() : NULL;

  for (uint32_t kind = 1; totals && carom_event_kind_name(kind); kind <<= 1)
    dict_take(&totals, carom_event_kind_name(kind),
              PyLong_FromUnsignedLongLong(carom_world_event_total(held->world, kind)));
  return totals;
}

PyMethodDef event_methods[] = {METHOD(record), METHOD(events), METHOD(event_totals), {0}};
