#include "run/activity.h"

struct Activity {
  GHashTable *fired; /* from a cell's key to its tick */
  uint64_t *firings; /* of each rule, before the tick */
  uint32_t rule_count;
};

static void *cell_key(CaromType first, CaromType second)
{
  return GUINT_TO_POINTER(MIN(first, second) << 16 | MAX(first, second));
}

Activity *activity_new(const CaromScenario *scenario)
{
  uint32_t rule_count = carom_scenario_info(scenario)->rule_count;
  Activity *activity = g_new(Activity, 1);
  *activity = (Activity){g_hash_table_new(NULL, NULL), g_new0(uint64_t, rule_count), rule_count};
  return activity;
}

static void copy_cell(void *key, void *tick, void *table)
{
  g_hash_table_insert(table, key, tick);
}

Activity *activity_copy(const Activity *activity)
{
  Activity *copy = g_new0(Activity, 1);
  copy->fired = g_hash_table_new(NULL, NULL);
  g_hash_table_foreach(activity->fired, copy_cell, copy->fired);
  return copy;
}

void activity_free(Activity *activity)
{
  g_hash_table_unref(activity->fired);
  g_free(activity->firings);
  g_free(activity);
}

static void light(Activity *activity, CaromType first, CaromType second, int64_t tick)
{
  g_hash_table_insert(activity->fired, cell_key(first, second), GSIZE_TO_POINTER(tick));
}

void activity_hear(Activity *activity, const HistoryEntry *entry)
{
  if (entry->kind & (CAROM_EVENT_BEGIN | CAROM_EVENT_HIT | CAROM_EVENT_BLOCKED |
                     CAROM_EVENT_REFUSED | CAROM_EVENT_BEND))
    light(activity, entry->subject.type, entry->other.type, entry->tick);
}

void activity_before_tick(Activity *activity, const CaromWorld *world)
{
  for (uint32_t i = 0; i < activity->rule_count; i++)
    activity->firings[i] = carom_world_rule_firings(world, i + 1);
}

static bool cell_fired(const Activity *activity, const CaromWorld *world, CaromType first,
                       CaromType second)
{
  g_autoptr(GArray) cell = carom_scenario_cell(carom_world_scenario(world), first, second);
  for (guint i = 0; i < cell->len; i++) {
    uint32_t rule = g_array_index(cell, CaromMatch, i).rule;
    if (carom_world_rule_firings(world, rule) > activity->firings[rule - 1])
      return true;
  }
  return false;
}

void activity_after_tick(Activity *activity, const CaromWorld *world)
{
  g_autoptr(GArray) contacts = carom_world_contacts(world);
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
  for (guint i = 0; i < contacts->len; i++) {
    const CaromContact *contact = &g_array_index(contacts, CaromContact, i);
    CaromType first = object_ref_from_world(world, contact->a).type;
    CaromType second = object_ref_from_world(world, contact->b).type;
    if (first && second && g_hash_table_add(seen, cell_key(first, second)) &&
        cell_fired(activity, world, first, second))
      light(activity, first, second, carom_world_tick(world));
  }
}

void activity_reset(Activity *activity)
{
  g_hash_table_remove_all(activity->fired);
}

int64_t activity_last_fired(const Activity *activity, CaromType first, CaromType second)
{
  return (int64_t)GPOINTER_TO_SIZE(g_hash_table_lookup(activity->fired, cell_key(first, second)));
}
