#include "running/event-groups.h"

/* Past this many entries, names no longer make new ones. */
enum { MAX_NAMED_ENTRIES = 4096 };

typedef struct {
  EventGroup entry;
  unsigned order;
} OrderedGroup;

struct EventGroups {
  CaromWorld *world; /* NULL for one that does not listen */
  GHashTable *index; /* from a EventGroupKey to its OrderedGroup */
  GPtrArray *rows;   /* in the order in which they began */
};

static guint hash_text(guint hash, const char *text)
{
  return hash * 31 + (text ? g_str_hash(text) : 0);
}

static guint hash_group_key(const void *key)
{
  const EventGroupKey *group_key = key;
  guint hash = group_key->kind + group_key->rule;
  hash = hash_text(hash, group_key->target.name ? group_key->target.name : group_key->target.type);
  hash = hash_text(hash, group_key->source.name ? group_key->source.name : group_key->source.type);
  return hash_text(hash, group_key->credit.name);
}

static gboolean same_text(const char *a, const char *b)
{
  return a == b || g_strcmp0(a, b) == 0;
}

static gboolean same_label(ObjectLabel a, ObjectLabel b)
{
  return same_text(a.name, b.name) && same_text(a.type, b.type);
}

static gboolean same_group_key(const void *one, const void *other)
{
  const EventGroupKey *a = one, *b = other;
  return a->kind == b->kind && a->rule == b->rule && same_label(a->target, b->target) &&
         same_label(a->source, b->source) && same_label(a->credit, b->credit) &&
         same_text(a->hit_kind, b->hit_kind) && same_text(a->cause, b->cause);
}

static gboolean has_names(const EventGroupKey *group_key)
{
  return group_key->target.name || group_key->source.name || group_key->credit.name;
}

static void drop_names(EventGroupKey *group_key)
{
  group_key->target.name = group_key->source.name = group_key->credit.name = NULL;
}

static void add(EventGroups *groups, EventGroup entry)
{
  OrderedGroup *row = g_hash_table_lookup(groups->index, &entry.group_key);
  if (!row && groups->rows->len >= MAX_NAMED_ENTRIES) {
    drop_names(&entry.group_key);
    row = g_hash_table_lookup(groups->index, &entry.group_key);
  }
  if (row) {
    row->entry.count += entry.count;
    row->entry.amount += entry.amount;
    row->entry.last_tick = MAX(row->entry.last_tick, entry.last_tick);
    return;
  }
  row = g_new(OrderedGroup, 1);
  *row = (OrderedGroup){entry, groups->rows->len};
  g_ptr_array_add(groups->rows, row);
  g_hash_table_insert(groups->index, &row->entry.group_key, row);
}

static ObjectLabel label(const CaromWorld *world, CaromId id)
{
  CaromObject object;
  if (!id || !carom_world_object(world, id, &object))
    return (ObjectLabel){0};
  return (ObjectLabel){object.name,
                       carom_scenario_type(carom_world_scenario(world), object.type)->name};
}

static void hear(const CaromWorld *world, const CaromEvent *event, void *groups)
{
  gboolean death = event->kind == CAROM_EVENT_DEATH, becomes = event->kind == CAROM_EVENT_BECOME;
  EventGroupKey group_key = {
      .kind = event->kind,
      .target = label(world, death || becomes ? event->id : event->target),
      .source = label(world, event->agent ? event->agent : event->source),
      .credit = label(world, event->credit == event->source ? 0 : event->credit),
      .hit_kind = event->hit_kind,
      .cause = event->cause,
  };
  if (event->pair && !group_key.source.type)
    group_key.source.type = event->pair->first.type;
  if (death)
    group_key.target.type = event->type;
  if (becomes) {
    group_key.target.type = event->text;
    group_key.cause = event->type;
  }
  if (!event->hit_kind)
    group_key.rule = event->rule;
  if (event->kind == CAROM_EVENT_BLOCKED)
    group_key.rule = event->by;
  add(groups, (EventGroup){group_key, 1, event->amount, event->tick, event->tick});
}

EventGroups *event_groups_new(CaromWorld *world)
{
  EventGroups *groups = g_new(EventGroups, 1);
  *groups = (EventGroups){world, g_hash_table_new(hash_group_key, same_group_key),
                          g_ptr_array_new_with_free_func(g_free)};
  if (world)
    carom_world_listen(
        world, CAROM_EVENT_HIT | CAROM_EVENT_BLOCKED | CAROM_EVENT_DEATH | CAROM_EVENT_BECOME, hear,
        groups);
  return groups;
}

void event_groups_free(EventGroups *groups)
{
  if (groups->world)
    carom_world_listen(groups->world, 0, hear, groups);
  g_hash_table_unref(groups->index);
  g_ptr_array_unref(groups->rows);
  g_free(groups);
}

static int by_order(const void *one, const void *other)
{
  const OrderedGroup *a = *(OrderedGroup *const *)one, *b = *(OrderedGroup *const *)other;
  return (a->order > b->order) - (a->order < b->order);
}

static int name_rank(const EventGroupKey *group_key)
{
  return group_key->target.name ? 2 : has_names(group_key);
}

static int by_weight(const void *one, const void *other)
{
  const EventGroup *a = &(*(OrderedGroup *const *)one)->entry,
                   *b = &(*(OrderedGroup *const *)other)->entry;
  if (name_rank(&a->group_key) != name_rank(&b->group_key))
    return name_rank(&b->group_key) - name_rank(&a->group_key);
  return (a->count < b->count) - (a->count > b->count);
}

GArray *event_groups_digest(const EventGroups *groups, uint32_t kinds, unsigned most)
{
  unsigned named = 0;
  for (guint i = 0; i < groups->rows->len; i++) {
    const EventGroupKey *group_key =
        &((const OrderedGroup *)groups->rows->pdata[i])->entry.group_key;
    named += (group_key->kind & kinds) && has_names(group_key);
  }

  g_autoptr(EventGroups) chosen = event_groups_new(NULL);
  for (guint i = 0; i < groups->rows->len; i++) {
    EventGroup entry = ((const OrderedGroup *)groups->rows->pdata[i])->entry;
    if (named > 2 * most)
      drop_names(&entry.group_key);
    if (entry.group_key.kind & kinds)
      add(chosen, entry);
  }
  g_hash_table_remove_all(chosen->index);
  g_ptr_array_sort(chosen->rows, by_weight);
  g_ptr_array_set_size(chosen->rows, (gint)MIN(chosen->rows->len, most));
  g_ptr_array_sort(chosen->rows, by_order);

  GArray *digest = g_array_new(FALSE, FALSE, sizeof(EventGroup));
  for (guint i = 0; i < chosen->rows->len; i++)
    g_array_append_val(digest, ((const OrderedGroup *)chosen->rows->pdata[i])->entry);
  return digest;
}
