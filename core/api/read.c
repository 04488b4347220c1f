/* The embedder's reading of objects. */
#include <carom/object.h>

#include "sim/field.h"
#include "state/extra.h"
#include "state/handles.h"

/* A removed object shows only while it holds a name, however long its slot lingers. */
static Slot find_shown(const CaromWorld *world, CaromId id)
{
  const Store *store = &world->state.store;
  Slot slot = store_find(store, id);

  return slot != NO_SLOT && store->flags[slot] & IS_REMOVED && !store->body[slot].extra ? NO_SLOT
                                                                                        : slot;
}

static void list_looks(const CaromWorld *world, const Extra *extra, const char **looks)
{
  for (const Tag *tag = extra->tags; tag < extra->tags + extra->tag_count; tag++) {
    if (!tag->rule || tag->value < (double)world_tick(world))
      continue;

    const char *look = world_text(world, tag->name);
    size_t place = 0;

    while (place < CAROM_MAX_LOOKS && looks[place] && looks[place] != look)
      place++;
    if (place < CAROM_MAX_LOOKS)
      looks[place] = look;
  }
}

static void describe(const CaromWorld *world, Slot slot, CaromObject *object)
{
  const Store *store = &world->state.store;
  const Transform *transform = &store->transform[slot];
  const Body *body = &store->body[slot];
  const Joint *joint = transform->is_part ? family_joint(&world->state, slot) : NULL;
  const Extra *extra = extra_of(&world->state, slot);

  *object = (CaromObject){
      .id = store->id[slot],
      .owner = extra->owner,
      .type = store->type[slot],
      .color = extra->color ? extra->color : world_type(world, slot)->traits.color,
      .name = extra->name ? world_text(world, extra->name) : NULL,
      .team = body->team ? world_text(world, body->team) : NULL,
      .shape = state_shape(&world->state, slot),
      .at = move_position(&world->move, slot),
      .velocity = field_velocity(world, slot),
      .angle = move_angle(&world->move, slot),
      .spin = joint ? joint->spin : transform->spin,
      .scale = transform->scale,
      .health = body->health,
      .max_health = body->max_health,
      .age = (int64_t)field_get(world, slot, CAROM_AGE),
      .lifetime = body->lifetime,
      .alive = !(store->flags[slot] & IS_AWAY),
      .ghost = store->flags[slot] & IS_GHOST,
      .handle = extra->handle,
      .parent = joint ? store->id[family_parent(&world->state, slot)] : 0,
      .orbit = joint ? joint->orbit : 0,
  };
  list_looks(world, extra, object->looks);
}

CaromId carom_world_find(const CaromWorld *world, const char *name)
{
  return state_binding(&world->state, names_find(world->state.names, name)).holder;
}

gboolean carom_world_is_alive(const CaromWorld *world, CaromId id)
{
  return store_find_living(&world->state.store, id) != NO_SLOT;
}

gboolean carom_world_object(const CaromWorld *world, CaromId id, CaromObject *object)
{
  Slot slot = find_shown(world, id);

  if (slot == NO_SLOT)
    *object = (CaromObject){0};
  else
    describe(world, slot, object);
  return slot != NO_SLOT;
}

double carom_world_get(const CaromWorld *world, CaromId id, CaromField field)
{
  Slot slot = find_shown(world, id);

  return slot == NO_SLOT ? 0 : field_get(world, slot, field);
}

double carom_world_prop(const CaromWorld *world, CaromId id, const char *prop, double absent)
{
  Slot slot = find_shown(world, id);

  return slot == NO_SLOT
             ? absent
             : prop_get(&world->state, slot, names_find(world->state.names, prop), absent);
}

const char *carom_world_prop_name(const CaromWorld *world, CaromId id, size_t index)
{
  Slot slot = find_shown(world, id);

  return slot == NO_SLOT ? NULL : world_text(world, prop_name(&world->state, slot, index));
}

void *carom_world_handle(const CaromWorld *world, CaromId id)
{
  Slot slot = find_shown(world, id);

  return slot == NO_SLOT ? NULL : extra_of(&world->state, slot)->handle;
}

gboolean carom_world_keeps_handle(const CaromWorld *world, CaromId id)
{
  return handle_find_kept(&world->state, id) != NULL;
}

/* The first living object at or after a slot, or the count. */
static Slot next_living(const Store *store, Slot slot)
{
  while (slot < store->count && store->flags[slot] & IS_AWAY)
    slot++;
  return slot;
}

static Slot first_after(const Store *store, CaromId after)
{
  return after < store->last_id ? store_seek(store, after + 1) : store->count;
}

size_t carom_world_read_objects(const CaromWorld *world, CaromId after, CaromObject *objects,
                                size_t room)
{
  const Store *store = &world->state.store;
  Slot slot = first_after(store, after);
  size_t count = 0;

  for (; count < room && (slot = next_living(store, slot)) < store->count; slot++)
    describe(world, slot, &objects[count++]);
  return count;
}

size_t carom_world_read_positions(const CaromWorld *world, CaromId after, CaromId *ids,
                                  CaromVec *centres, size_t room)
{
  const Store *store = &world->state.store;
  Slot slot = first_after(store, after);
  size_t count = 0;

  for (; count < room && (slot = next_living(store, slot)) < store->count; slot++, count++) {
    if (ids)
      ids[count] = store->id[slot];
    if (centres)
      centres[count] = move_position(&world->move, slot);
  }
  return count;
}
