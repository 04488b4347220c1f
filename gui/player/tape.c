#include "tape.h"

#include <string.h>

static Tape *tape_sized(size_t count)
{
  Tape *tape = g_atomic_rc_box_alloc(sizeof(Tape) + count * sizeof(Stroke));
  tape->count = count;
  return tape;
}

Tape *tape_new(void)
{
  return tape_sized(0);
}

Tape *tape_ref(Tape *tape)
{
  return g_atomic_rc_box_acquire(tape);
}

void tape_unref(Tape *tape)
{
  g_atomic_rc_box_release(tape);
}

static size_t count_up_to(const Tape *tape, int64_t tick)
{
  size_t low = 0, high = tape->count;
  while (low < high) {
    size_t middle = low + (high - low) / 2;
    if (tape->strokes[middle].tick <= tick)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

void tape_add(Tape **tape, Stroke stroke)
{
  g_autoptr(Tape) old = *tape;
  size_t before = count_up_to(old, stroke.tick);
  *tape = tape_sized(old->count + 1);
  Stroke *strokes = (*tape)->strokes;
  memcpy(strokes, old->strokes, before * sizeof stroke);
  strokes[before] = stroke;
  memcpy(strokes + before + 1, old->strokes + before, (old->count - before) * sizeof stroke);
}

void tape_cut(Tape **tape, int64_t tick)
{
  g_autoptr(Tape) old = *tape;
  size_t kept = count_up_to(old, tick);
  g_autoptr(GPtrArray) held = g_ptr_array_new();
  for (size_t i = 0; i < kept; i++) {
    g_ptr_array_remove(held, (void *)old->strokes[i].key);
    if (old->strokes[i].down)
      g_ptr_array_add(held, (void *)old->strokes[i].key);
  }

  *tape = tape_sized(kept + held->len);
  memcpy((*tape)->strokes, old->strokes, kept * sizeof(Stroke));
  for (guint i = 0; i < held->len; i++)
    (*tape)->strokes[kept + i] = (Stroke){.tick = tick + 1, .key = held->pdata[i]};
}

void tape_press(const Tape *tape, CaromWorld *world)
{
  int64_t tick = carom_world_tick(world);
  for (size_t i = count_up_to(tape, tick); i < tape->count; i++) {
    const Stroke *stroke = &tape->strokes[i];
    if (stroke->tick > tick + 1)
      break;
    if (stroke->down)
      carom_world_press(world, stroke->key);
    else
      carom_world_release(world, stroke->key);
  }
}
