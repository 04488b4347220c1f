#include "world/contacts.h"
#include "world/events.h"
#include "world/script.h"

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
  state_copy(&snapshot->state, &world->state);
  return snapshot;
}

/* A stopped run leaves a tick half done. */
static void drop_work_in_hand(CaromWorld *world)
{
  Move *move = &world->move;

  contacts_unlink(world);
  move->courses.count = move->deflected.count = 0;
  move->under_way = false;
  move->done = true;
  world->agenda.count = world->dead.count = 0;
  world->nearby_is_current = world->stopped = false;
  g_clear_error(&world->error);
  audience_forget(&world->audience);
}

gboolean carom_world_restore(CaromWorld *world, const CaromSnapshot *snapshot)
{
  if (world->busy)
    return world_refuse(world, "a world can only be restored between ticks");
  if (!snapshot || snapshot->scenario != world->scenario)
    return world_refuse(world, "the snapshot is not of this world's scenario");

  drop_work_in_hand(world);
  state_copy(&world->state, &snapshot->state);
  store_reindex(&world->state.store, world->model->info.type_count);
  script_cue(world);
  world->move.time = world_tick(world) > 0;
  return TRUE;
}

int64_t carom_snapshot_tick(const CaromSnapshot *snapshot)
{
  return snapshot->state.progress.tick;
}

size_t carom_snapshot_size(const CaromSnapshot *snapshot)
{
  const State *state = &snapshot->state;
  size_t size = sizeof *snapshot + blocks_size(&state->blocks) + 1024; /* the table of names */

#define ADD_ARRAY(name) size += state->name.room * sizeof *state->name.items;
#define ADD_COLUMN(Type, name) size += state->store.room * sizeof(Type);
  STATE_ARRAYS(ADD_ARRAY)
  STORE_COLUMNS(ADD_COLUMN)
  return size;
}

void carom_snapshot_free(CaromSnapshot *snapshot)
{
  if (!snapshot)
    return;
  state_clear(&snapshot->state);
  carom_scenario_unref(snapshot->scenario);
  g_free(snapshot);
}
