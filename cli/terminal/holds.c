#include "terminal/holds.h"

/* Keyboards repeat faster than this, and fingers tap slower. */
#define REPEAT_GAP 90000

/* How long a held key is taken to stay down once another has cut off its repeats. */
#define CUT_OFF_GRACE 400000

Holds holds_new(CaromWorld *world, int64_t tap)
{
  const char *const *names = carom_scenario_info(carom_world_scenario(world))->keys;
  Holds holds = {.world = world, .tap = tap, .count = g_strv_length((char **)names)};

  holds.keys = g_new0(Hold, holds.count);
  for (size_t i = 0; i < holds.count; i++)
    holds.keys[i].name = names[i];
  return holds;
}

void holds_clear(Holds *holds)
{
  g_free(holds->keys);
  *holds = (Holds){0};
}

static Hold *find(const Holds *holds, const char *name)
{
  for (size_t i = 0; i < holds->count; i++)
    if (g_str_equal(holds->keys[i].name, name))
      return &holds->keys[i];
  return NULL;
}

bool holds_has(const Holds *holds, const char *name)
{
  return find(holds, name) != NULL;
}

static void press(const Holds *holds, Hold *hold, int64_t until)
{
  if (hold->up_at == 0)
    carom_world_press(holds->world, hold->name);
  hold->up_at = until;
}

static void release(const Holds *holds, Hold *hold)
{
  if (hold->up_at != 0)
    carom_world_release(holds->world, hold->name);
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

static void type_key(Holds *holds, Hold *hold, int64_t now)
{
  hold->repeating = hold->typed_at != 0 && now - hold->typed_at <= REPEAT_GAP;
  hold->typed_at = now;
  press(holds, hold, now + (hold->repeating ? REPEAT_GAP : holds->tap));

  for (Hold *other = holds->keys; other < holds->keys + holds->count; other++)
    if (are_opposite(hold->name, other->name))
      release(holds, other);
    else if (other != hold && other->repeating && !hold->repeating)
      other->up_at = now + CUT_OFF_GRACE;
}

void holds_strike(Holds *holds, const Key *key, int64_t now)
{
  Hold *hold = find(holds, key->name);

  if (!hold)
    return;
  if (key->stroke == STROKE_TYPED)
    type_key(holds, hold, now);
  else if (key->stroke == STROKE_UP)
    release(holds, hold);
  else
    press(holds, hold, INT64_MAX);
}

void holds_expire(Holds *holds, int64_t now)
{
  for (size_t i = 0; i < holds->count; i++)
    if (holds->keys[i].up_at <= now)
      release(holds, &holds->keys[i]);
}
