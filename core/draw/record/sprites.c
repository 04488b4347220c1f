#include "sprites.h"

#include "view.h"

#include <float.h>
#include <string.h>

#define BATCH 128

static Look look_named(const char *name)
{
  static const char *const names[] = {"shielded", "burning", "poisoned", "slowed", "thrusting"};

  for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
    if (strcmp(name, names[i]) == 0)
      return 1 << i;
  return 0;
}

static gunichar initial_of(const char *text)
{
  gunichar initial = g_utf8_get_char_validated(text, -1);

  return g_unichar_validate(initial) && g_unichar_isalnum(initial) ? g_unichar_toupper(initial)
                                                                   : '?';
}

static void copy_detail(CaromFrame *frame, Sprite *sprite, const CaromObject *object)
{
  Detail *detail = frame_add_detail(frame, sprite);
  int badges = 0;

  if (object->name)
    detail->name = g_string_chunk_insert(frame->strings, object->name);
  for (int i = 0; i < CAROM_MAX_LOOKS && object->looks[i]; i++) {
    Look look = look_named(object->looks[i]);

    detail->looks |= look;
    if (look == 0)
      detail->badges[badges++] = initial_of(object->looks[i]);
  }
}

static float narrow(double number)
{
  return (float)CLAMP(number, -FLT_MAX, FLT_MAX);
}

/* A swept turn is painted whole, however many times it goes round, and ends with the path. */
static void sweep_turn(Sprite *sprite, double spin)
{
  sprite->swept = true;
  sprite->spin = narrow(spin * (TURN / 360));
  sprite->angle += sprite->spin * (1 - sprite->until);
}

static void copy_linkage(CaromFrame *frame, Sprite *sprite, CaromId parent, Linkage linkage)
{
  Detail *detail = frame_add_detail(frame, sprite);

  detail->parent = parent;
  detail->root = linkage.root;
  detail->first_arm = linkage.first_arm;
  detail->arm_count = linkage.arm_count;
}

/* `dead` is NULL for the living. */
static Sprite *add_sprite(CaromFrame *frame, const EventTracker *tracker, const CaromObject *object,
                          const DeadObject *dead)
{
  Sprite *sprite = &frame->sprites[frame->sprite_count++];
  bool moved = object->age > 0;

  *sprite = (Sprite){
      .id = object->id,
      .to = object->at,
      .shape = object->shape,
      .scale = object->scale,
      .radius = carom_shape_radius(object->shape) * object->scale,
      .angle = object->angle == 0 ? 0 : (float)radians_of(object->angle),
      .spin = object->spin == 0 || !moved ? 0 : (float)radians_of(object->spin),
      .vx = narrow(object->velocity.x),
      .vy = narrow(object->velocity.y),
      .health = narrow(object->health),
      .max_health = narrow(object->max_health),
      .until = dead ? (float)dead->time : 1,
      .life_left = object->lifetime > 0 ? 1 - (float)object->age / (float)object->lifetime : 1,
      .color = tracker_color(tracker, object),
      .type = (uint16_t)object->type,
      .ghost = object->ghost,
      .newborn = !moved,
  };
  frame_keep_shape(frame, object->shape);
  if (object->name || object->looks[0])
    copy_detail(frame, sprite, object);
  if (object->parent) {
    Linkage linkage =
        dead ? dead->linkage : family_read(tracker->world, object, frame->period, frame->arms);

    copy_linkage(frame, sprite, object->parent, linkage);
    sweep_turn(sprite, moved ? linkage.spin : 0);
  } else if (moved && object->spin != 0 && tracker->sweeps_turns) {
    sweep_turn(sprite, object->spin);
  }
  return sprite;
}

static void copy_all(CaromFrame *frame, const EventTracker *tracker)
{
  size_t living = frame->info.object_count, read;
  CaromObject batch[BATCH];
  CaromId after = 0;

  while ((read = carom_world_read_objects(tracker->world, after, batch,
                                          MIN(BATCH, living - frame->sprite_count))) > 0) {
    for (size_t i = 0; i < read; i++)
      add_sprite(frame, tracker, &batch[i], NULL);
    after = batch[read - 1].id;
  }
}

static void copy_held(CaromFrame *frame, const EventTracker *tracker, const GArray *held)
{
  CaromObject object;

  for (unsigned i = 0; i < held->len; i++) {
    const Held *one = &g_array_index(held, Held, i);

    if (carom_world_object(tracker->world, one->id, &object) && object.alive)
      add_sprite(frame, tracker, &object, NULL)->absence = one->absence;
  }
}

void sprites_copy(CaromFrame *frame, const EventTracker *tracker, const GArray *held)
{
  size_t room = held ? held->len : frame->info.object_count;

  frame->sprites = g_new(Sprite, room + tracker->dead_objects->len + 1);
  g_array_append_vals(frame->arms, tracker->dead_arms->data, tracker->dead_arms->len);
  if (held)
    copy_held(frame, tracker, held);
  else
    copy_all(frame, tracker);
  frame->living = frame->sprite_count;
  frame->info.held_count = frame->living;

  for (unsigned i = 0; i < tracker->dead_objects->len; i++) {
    const DeadObject *dead = &g_array_index(tracker->dead_objects, DeadObject, i);

    add_sprite(frame, tracker, &dead->object, dead);
  }
}
