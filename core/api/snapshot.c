#include "api/snapshot.h"

#include "api/events.h"
#include "tick/script.h"

struct CaromSnapshot {
  CaromScenario *scenario;
  State state;
};

CaromSnapshot *carom_world_snapshot(CaromWorld *world)
{
  if (world->busy || !carom_world_start(world, NULL)) {
    world_refuse(world, "a snapshot can only be taken between ticks");
    return NULL;
  }

  CaromSnapshot *snapshot = g_new(CaromSnapshot, 1);

  snapshot->scenario = carom_scenario_ref(world->scenario);
  state_init(&snapshot->state, world->model);
  world->work.done[CAROM_WORK_OBJECTS_COPIED] += image_take(&world->state.store);
  state_copy(&snapshot->state, &world->state);
  return snapshot;
}

/* A stopped run leaves a tick half done. */
static void drop_work_in_hand(CaromWorld *world)
{
  Move *move = &world->move;

  contacts_unlink(&world->state.contacts, &world->links);
  move->paths.count = move->bends.count = move->swings.count = move->arms.count =
      move->deflected.count = 0;
  move->under_way = false;
  move->done = true;
  world->impacts.count = world->dead.count = world->met.count = 0;
  world->movers.slots.count = world->movers.pairs.count = world->memory.credit = 0;
  world->stopped = false;
  nearby_reset(&world->nearby);
  g_clear_error(&world->error);
  event_bus_forget(&world->bus);
}

gboolean carom_world_restore(CaromWorld *world, const CaromSnapshot *snapshot)
{
  if (world->busy)
    return world_refuse(world, "a world can only be restored between ticks");
  if (!snapshot || snapshot->scenario != world->scenario)
    return world_refuse(world, "the snapshot is not of this world's scenario");

  drop_work_in_hand(world);
  state_copy(&world->state, &snapshot->state);
  image_apply(&world->state.store);
  store_reindex(&world->state.store, world->model->info.type_count);
  script_schedule(world);
  world->move.time = world_tick(world) > 0;
  return TRUE;
}

CaromWorld *world_new_like(const CaromWorld *world)
{
  CaromWorld *like = carom_world_new(world->scenario);

  like->max_objects = world->max_objects;
  like->max_contacts = world->max_contacts;
  like->memory.limit = world->memory.limit;
  like->memory.is_default = world->memory.is_default;
  like->memory.credit = 0;
  return like;
}

void world_swap_states(CaromWorld *world, CaromWorld *other)
{
  State before = world->state;
  Names *names = other->state.names;

  drop_work_in_hand(world);
  world->state = other->state;
  other->state = before;

  /* The strings that the world has handed out must last, and what it has cached must not. */
  names_assign(before.names, names);
  world->state.names = before.names;
  other->state.names = names;
  world->state.store.edits += before.store.edits;
  nearby_reset(&world->nearby);
  script_schedule(world);
  world->move.time = other->move.time;
}

int64_t carom_snapshot_tick(const CaromSnapshot *snapshot)
{
  return snapshot->state.progress.tick;
}

size_t carom_snapshot_size(const CaromSnapshot *snapshot)
{
  return state_size(&snapshot->state);
}

size_t carom_snapshot_size_beyond(const CaromSnapshot *snapshot, const CaromSnapshot *other)
{
  return state_size(&snapshot->state) -
         (other ? image_size_shared(&snapshot->state.store, &other->state.store) : 0);
}

void carom_snapshot_free(CaromSnapshot *snapshot)
{
  if (!snapshot)
    return;
  state_clear(&snapshot->state);
  carom_scenario_unref(snapshot->scenario);
  g_free(snapshot);
}
