#include "run/input-log.h"

#include <string.h>

#include "run/refcount.h"

static InputLog *input_log_sized(size_t count)
{
  InputLog *inputs = refcount_alloc(sizeof(InputLog) + count * sizeof(KeyChange));
  inputs->count = count;
  return inputs;
}

InputLog *input_log_new(void)
{
  return input_log_sized(0);
}

InputLog *input_log_ref(InputLog *inputs)
{
  return refcount_acquire(inputs);
}

void input_log_unref(InputLog *inputs)
{
  refcount_release(inputs, NULL);
}

static size_t count_up_to(const InputLog *inputs, int64_t tick)
{
  size_t low = 0, high = inputs->count;
  while (low < high) {
    size_t middle = low + (high - low) / 2;
    if (inputs->changes[middle].tick <= tick)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

void input_log_add(InputLog **inputs, KeyChange change)
{
  g_autoptr(InputLog) old = *inputs;
  size_t before = count_up_to(old, change.tick);
  *inputs = input_log_sized(old->count + 1);
  KeyChange *changes = (*inputs)->changes;
  memcpy(changes, old->changes, before * sizeof change);
  changes[before] = change;
  memcpy(changes + before + 1, old->changes + before, (old->count - before) * sizeof change);
}

static GPtrArray *held_after(const InputLog *inputs, int64_t tick)
{
  GPtrArray *held = g_ptr_array_new();
  for (size_t i = 0, count = count_up_to(inputs, tick); i < count; i++) {
    g_ptr_array_remove(held, (void *)inputs->changes[i].key);
    if (inputs->changes[i].down)
      g_ptr_array_add(held, (void *)inputs->changes[i].key);
  }
  return held;
}

void input_log_cut(InputLog **inputs, int64_t tick)
{
  g_autoptr(InputLog) old = *inputs;
  g_autoptr(GPtrArray) held = held_after(old, tick);
  size_t kept = count_up_to(old, tick);

  *inputs = input_log_sized(kept + held->len);
  memcpy((*inputs)->changes, old->changes, kept * sizeof(KeyChange));
  for (guint i = 0; i < held->len; i++)
    (*inputs)->changes[kept + i] = (KeyChange){.tick = tick + 1, .key = held->pdata[i]};
}

bool input_log_goes_on(const InputLog *inputs, int64_t tick)
{
  return count_up_to(inputs, tick + 1) < inputs->count;
}

void input_log_press(const InputLog *inputs, CaromWorld *world)
{
  int64_t tick = carom_world_tick(world);
  for (size_t i = count_up_to(inputs, tick); i < inputs->count; i++) {
    const KeyChange *change = &inputs->changes[i];
    if (change->tick > tick + 1)
      break;
    if (change->is_axis)
      carom_world_set_axis(world, change->key, change->at.x, change->at.y);
    else if (change->down)
      carom_world_press(world, change->key);
    else
      carom_world_release(world, change->key);
  }
}

bool input_log_let_go(const InputLog *inputs, CaromWorld *world)
{
  g_autoptr(GPtrArray) held = held_after(inputs, carom_world_tick(world));
  for (guint i = 0; i < held->len; i++)
    carom_world_release(world, held->pdata[i]);
  return held->len > 0;
}
