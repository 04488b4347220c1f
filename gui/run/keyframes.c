#include "run/keyframes.h"

enum { FIRST_SPACING = 16, MOST_KEYFRAMES = 1024 };

void keyframes_init(Keyframes *keyframes, size_t budget)
{
  *keyframes = (Keyframes){
      .snapshots = g_ptr_array_new_with_free_func((GDestroyNotify)carom_snapshot_free),
      .spacing = FIRST_SPACING,
      .budget = budget,
  };
}

void keyframes_clear(Keyframes *keyframes)
{
  g_clear_pointer(&keyframes->snapshots, g_ptr_array_unref);
}

static int64_t tick_of(const Keyframes *keyframes, guint index)
{
  return carom_snapshot_tick(keyframes->snapshots->pdata[index]);
}

/* A keyframe shares what lies still with the one before it. 0 past the last. */
static size_t size_of(const Keyframes *keyframes, guint index)
{
  void **snapshots = keyframes->snapshots->pdata;
  if (index == keyframes->snapshots->len)
    return 0;
  return carom_snapshot_size_beyond(snapshots[index], index > 0 ? snapshots[index - 1] : NULL);
}

static void drop(Keyframes *keyframes, guint index)
{
  keyframes->bytes -= size_of(keyframes, index) + size_of(keyframes, index + 1);
  g_ptr_array_remove_index(keyframes->snapshots, index);
  keyframes->bytes += size_of(keyframes, index);
}

static void thin(Keyframes *keyframes)
{
  keyframes->spacing *= 2;
  for (guint i = keyframes->snapshots->len - 1; i > 0; i--)
    if (tick_of(keyframes, i) % keyframes->spacing != 0)
      drop(keyframes, i);
}

void keyframes_offer(Keyframes *keyframes, CaromWorld *world)
{
  GPtrArray *snapshots = keyframes->snapshots;
  int64_t tick = carom_world_tick(world);
  if (snapshots->len > 0 &&
      (tick % keyframes->spacing != 0 || tick <= tick_of(keyframes, snapshots->len - 1)))
    return;

  CaromSnapshot *snapshot = carom_world_snapshot(world);
  if (!snapshot)
    return;
  g_ptr_array_add(snapshots, snapshot);
  keyframes->bytes += size_of(keyframes, snapshots->len - 1);
  while (snapshots->len > MOST_KEYFRAMES ||
         (snapshots->len > 1 && keyframes->bytes > keyframes->budget))
    thin(keyframes);
}

const CaromSnapshot *keyframes_find(const Keyframes *keyframes, int64_t tick)
{
  guint count = keyframes->snapshots->len;
  while (count > 1 && tick_of(keyframes, count - 1) > tick)
    count--;
  return count ? keyframes->snapshots->pdata[count - 1] : NULL;
}

void keyframes_drop_after(Keyframes *keyframes, int64_t tick)
{
  while (keyframes->snapshots->len > 1 && tick_of(keyframes, keyframes->snapshots->len - 1) > tick)
    drop(keyframes, keyframes->snapshots->len - 1);
}
