#include "terminal/held-keys.h"

/* Keyboards repeat faster than this, and fingers tap slower. */
#define REPEAT_GAP 90000

/* How long a held key is taken to stay down once another has cut off its repeats. */
#define CUT_OFF_GRACE 400000

HeldKeys held_keys_new(CaromWorld *world, int64_t tap)
{
  const char *const *names = carom_scenario_info(carom_world_scenario(world))->keys;
  HeldKeys held_keys = {.world = world, .tap = tap, .count = g_strv_length((char **)names)};

  held_keys.keys = g_new0(HeldKey, held_keys.count);
  for (size_t i = 0; i < held_keys.count; i++)
    held_keys.keys[i].name = names[i];
  return held_keys;
}

void held_keys_clear(HeldKeys *held_keys)
{
  g_free(held_keys->keys);
  *held_keys = (HeldKeys){0};
}

static HeldKey *find(const HeldKeys *held_keys, const char *name)
{
  for (size_t i = 0; i < held_keys->count; i++)
    if (g_str_equal(held_keys->keys[i].name, name))
      return &held_keys->keys[i];
  return NULL;
}

bool held_keys_has(const HeldKeys *held_keys, const char *name)
{
  return find(held_keys, name) != NULL;
}

static void press(const HeldKeys *held_keys, HeldKey *hold, int64_t until)
{
  if (hold->up_at == 0)
    carom_world_press(held_keys->world, hold->name);
  hold->up_at = until;
}

static void release(const HeldKeys *held_keys, HeldKey *hold)
{
  if (hold->up_at != 0)
    carom_world_release(held_keys->world, hold->name);
  hold->up_at = 0;
  hold->repeating = false;
}

static bool are_opposite(const char *one, const char *other)
{
  static const char *const pairs[] = {"left", "right", "up", "down", "a", "d", "w", "s"};

  for (size_t i = 0; i < G_N_ELEMENTS(pairs); i++)
    if (g_str_equal(one, pairs[i]) && g_str_equal(other, pairs[i ^ 1]))
      return true;
  return false;
}

static void type_key(HeldKeys *held_keys, HeldKey *hold, int64_t now)
{
  hold->repeating = hold->typed_at != 0 && now - hold->typed_at <= REPEAT_GAP;
  hold->typed_at = now;
  press(held_keys, hold, now + (hold->repeating ? REPEAT_GAP : held_keys->tap));

  for (HeldKey *other = held_keys->keys; other < held_keys->keys + held_keys->count; other++)
    if (are_opposite(hold->name, other->name))
      release(held_keys, other);
    else if (other != hold && other->repeating && !hold->repeating)
      other->up_at = now + CUT_OFF_GRACE;
}

void held_keys_update(HeldKeys *held_keys, const Key *key, int64_t now)
{
  HeldKey *hold = find(held_keys, key->name);

  if (!hold)
    return;
  if (key->action == KEY_ACTION_TYPED)
    type_key(held_keys, hold, now);
  else if (key->action == KEY_ACTION_UP)
    release(held_keys, hold);
  else
    press(held_keys, hold, INT64_MAX);
}

void held_keys_expire(HeldKeys *held_keys, int64_t now)
{
  for (size_t i = 0; i < held_keys->count; i++)
    if (held_keys->keys[i].up_at <= now)
      release(held_keys, &held_keys->keys[i]);
}
