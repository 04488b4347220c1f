/* A world belongs to one thread at a time, and Python's lock is not held while it steps. So each
 * has a lock of its own. */
#include "native.h"

static unsigned forks;

void hold_note_fork(void)
{
  forks++;
}

/* Going through the queue keeps a thread that steps in a loop from always getting back in first. */
static void wait_in_turn(World *world)
{
  world->waiting++;

  PyThreadState *thread = PyEval_SaveThread();

  PyThread_acquire_lock(world->queue, WAIT_LOCK);
  PyThread_acquire_lock(world->lock, WAIT_LOCK);
  PyThread_release_lock(world->queue);
  PyEval_RestoreThread(thread);
  world->waiting--;
}

Held *hold_even_if_closed(PyObject *self)
{
  World *world = (World *)self;
  const unsigned long me = PyThread_get_thread_ident();

  if (world->waiting > 0 || !PyThread_acquire_lock(world->lock, NOWAIT_LOCK)) {
    if (world->forks != forks)
      return (Held *)refuse("another thread was using the world when this process was forked");
    if (world->holder == me)
      return (Held *)refuse("the world cannot be used in the middle of one of its own calls");
    wait_in_turn(world);
  }
  world->holder = me;
  world->forks = forks;
  return world;
}

Held *hold(PyObject *self)
{
  Held *held = hold_even_if_closed(self);

  if (held && !held->world) {
    let_go(held);
    return (Held *)refuse("the world is closed");
  }
  if (held)
    carom_world_clear_error(held->world);
  return held;
}

void let_go(Held *held)
{
  held->holder = 0;
  PyThread_release_lock(held->lock);
}

PyObject *none_if(bool done, const Held *held)
{
  return done ? Py_NewRef(Py_None) : raise_error(carom_world_error(held->world));
}
