#include "run/run-state.h"

#include "run/refcount.h"

static ObjectRef identify(const CaromWorld *world, History *history, CaromId id)
{
  ObjectRef ref = object_ref_from_world(world, id);
  return id && !ref.type ? history_recall(history, id) : ref;
}

static void list_parts(ObjectDetails *details, const CaromWorld *world, CaromId id)
{
  g_autoptr(GArray) parts = carom_world_parts(world, id);
  details->part_count = parts->len;
  for (guint i = 0; i < MIN(parts->len, MOST_LISTED_PARTS); i++)
    details->parts[i] = object_ref_from_world(world, g_array_index(parts, CaromFind, i).id);
}

static void prop_clear(void *prop)
{
  g_free(((PropValue *)prop)->name);
}

void details_fill(ObjectDetails *details, const CaromWorld *world, History *history, CaromId id)
{
  details->ref = identify(world, history, id);
  details->props = g_array_new(FALSE, FALSE, sizeof(PropValue));
  g_array_set_clear_func(details->props, prop_clear);
  if (!carom_world_read_positions(world, id, &details->next, NULL, 1))
    carom_world_read_positions(world, 0, &details->next, NULL, 1);

  CaromObject *object = &details->object;
  if (!id || !carom_world_object(world, id, object))
    return;
  carom_shape_ref(object->shape);
  details->owner = identify(world, history, object->owner);
  details->parent = identify(world, history, object->parent);
  details->mirrored = carom_world_get(world, id, CAROM_MIRROR) != 0;
  list_parts(details, world, id);
  object->name = details->ref.name;
  object->team = g_intern_string(object->team);
  for (int i = 0; i < CAROM_MAX_LOOKS; i++)
    object->looks[i] = g_intern_string(object->looks[i]);

  const char *name;
  while ((name = carom_world_prop_name(world, id, details->props->len))) {
    PropValue prop = {g_strdup(name), carom_world_prop(world, id, name, 0)};
    g_array_append_val(details->props, prop);
  }
}

CaromId run_state_first_parent(const RunState *state, CaromId id)
{
  return GPOINTER_TO_SIZE(g_hash_table_lookup(state->first_parents, GSIZE_TO_POINTER(id)));
}

RunState *run_state_new(void)
{
  return refcount_alloc(sizeof(RunState));
}

RunState *run_state_ref(RunState *state)
{
  return refcount_acquire(state);
}

static void run_state_clear(void *data)
{
  RunState *state = data;
  for (int i = 0; i < MOST_SELECTED; i++) {
    g_array_unref(state->details[i].props);
    carom_shape_unref(state->details[i].object.shape);
  }
  g_free(state->firings);
  g_free(state->stop);
  series_free(state->series);
  activity_free(state->activity);
  input_log_unref(state->inputs);
  history_unref(state->history);
  carom_frame_unref(state->furthest);
  carom_frame_unref(state->frame);
  carom_scenario_unref(state->scenario);
  g_hash_table_unref(state->first_parents);
  document_unref(state->document);
  source_unref(state->source);
}

void run_state_unref(RunState *state)
{
  refcount_release(state, run_state_clear);
}
