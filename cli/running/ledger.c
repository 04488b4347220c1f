#include "running/ledger.h"

/* Past this many entries, names no longer make new ones. */
enum { MAX_NAMED_ENTRIES = 4096 };

typedef struct {
  LedgerEntry entry;
  unsigned order;
} Row;

struct Ledger {
  CaromWorld *world; /* NULL for one that does not listen */
  GHashTable *index; /* from a Deed to its Row */
  GPtrArray *rows;   /* in the order in which they began */
};

static guint hash_text(guint hash, const char *text)
{
  return hash * 31 + (text ? g_str_hash(text) : 0);
}

static guint hash_deed(const void *key)
{
  const Deed *deed = key;
  guint hash = deed->kind + deed->rule;
  hash = hash_text(hash, deed->target.name ? deed->target.name : deed->target.type);
  hash = hash_text(hash, deed->source.name ? deed->source.name : deed->source.type);
  return hash_text(hash, deed->credit.name);
}

static gboolean same_text(const char *a, const char *b)
{
  return a == b || g_strcmp0(a, b) == 0;
}

static gboolean same_party(Party a, Party b)
{
  return same_text(a.name, b.name) && same_text(a.type, b.type);
}

static gboolean same_deed(const void *one, const void *other)
{
  const Deed *a = one, *b = other;
  return a->kind == b->kind && a->rule == b->rule && same_party(a->target, b->target) &&
         same_party(a->source, b->source) && same_party(a->credit, b->credit) &&
         same_text(a->hit_kind, b->hit_kind) && same_text(a->cause, b->cause);
}

static gboolean has_names(const Deed *deed)
{
  return deed->target.name || deed->source.name || deed->credit.name;
}

static void drop_names(Deed *deed)
{
  deed->target.name = deed->source.name = deed->credit.name = NULL;
}

static void add(Ledger *ledger, LedgerEntry entry)
{
  Row *row = g_hash_table_lookup(ledger->index, &entry.deed);
  if (!row && ledger->rows->len >= MAX_NAMED_ENTRIES) {
    drop_names(&entry.deed);
    row = g_hash_table_lookup(ledger->index, &entry.deed);
  }
  if (row) {
    row->entry.count += entry.count;
    row->entry.amount += entry.amount;
    row->entry.last_tick = MAX(row->entry.last_tick, entry.last_tick);
    return;
  }
  row = g_new(Row, 1);
  *row = (Row){entry, ledger->rows->len};
  g_ptr_array_add(ledger->rows, row);
  g_hash_table_insert(ledger->index, &row->entry.deed, row);
}

static Party party(const CaromWorld *world, CaromId id)
{
  CaromObject object;
  if (!id || !carom_world_object(world, id, &object))
    return (Party){0};
  return (Party){object.name, carom_scenario_type(carom_world_scenario(world), object.type)->name};
}

static void hear(const CaromWorld *world, const CaromEvent *event, void *ledger)
{
  gboolean death = event->kind == CAROM_EVENT_DEATH;
  Deed deed = {
      .kind = event->kind,
      .target = party(world, death ? event->id : event->target),
      .source = party(world, event->source),
      .credit = party(world, event->credit == event->source ? 0 : event->credit),
      .hit_kind = event->hit_kind,
      .cause = event->cause,
  };
  if (death)
    deed.target.type = event->type;
  if (death && !event->hit_kind)
    deed.rule = event->rule;
  if (event->kind == CAROM_EVENT_BLOCKED)
    deed.rule = event->by;
  add(ledger, (LedgerEntry){deed, 1, event->amount, event->tick, event->tick});
}

Ledger *ledger_new(CaromWorld *world)
{
  Ledger *ledger = g_new(Ledger, 1);
  *ledger = (Ledger){world, g_hash_table_new(hash_deed, same_deed),
                     g_ptr_array_new_with_free_func(g_free)};
  if (world)
    carom_world_listen(world, CAROM_EVENT_HIT | CAROM_EVENT_BLOCKED | CAROM_EVENT_DEATH, hear,
                       ledger);
  return ledger;
}

void ledger_free(Ledger *ledger)
{
  if (ledger->world)
    carom_world_listen(ledger->world, 0, hear, ledger);
  g_hash_table_unref(ledger->index);
  g_ptr_array_unref(ledger->rows);
  g_free(ledger);
}

static int by_order(const void *one, const void *other)
{
  const Row *a = *(Row *const *)one, *b = *(Row *const *)other;
  return (a->order > b->order) - (a->order < b->order);
}

static int fame(const Deed *deed)
{
  return deed->target.name ? 2 : has_names(deed);
}

static int by_weight(const void *one, const void *other)
{
  const LedgerEntry *a = &(*(Row *const *)one)->entry, *b = &(*(Row *const *)other)->entry;
  if (fame(&a->deed) != fame(&b->deed))
    return fame(&b->deed) - fame(&a->deed);
  return (a->count < b->count) - (a->count > b->count);
}

GArray *ledger_digest(const Ledger *ledger, uint32_t kinds, unsigned most)
{
  unsigned named = 0;
  for (guint i = 0; i < ledger->rows->len; i++) {
    const Deed *deed = &((const Row *)ledger->rows->pdata[i])->entry.deed;
    named += (deed->kind & kinds) && has_names(deed);
  }

  g_autoptr(Ledger) chosen = ledger_new(NULL);
  for (guint i = 0; i < ledger->rows->len; i++) {
    LedgerEntry entry = ((const Row *)ledger->rows->pdata[i])->entry;
    if (named > 2 * most)
      drop_names(&entry.deed);
    if (entry.deed.kind & kinds)
      add(chosen, entry);
  }
  g_hash_table_remove_all(chosen->index);
  g_ptr_array_sort(chosen->rows, by_weight);
  g_ptr_array_set_size(chosen->rows, (gint)MIN(chosen->rows->len, most));
  g_ptr_array_sort(chosen->rows, by_order);

  GArray *digest = g_array_new(FALSE, FALSE, sizeof(LedgerEntry));
  for (guint i = 0; i < chosen->rows->len; i++)
    g_array_append_val(digest, ((const Row *)chosen->rows->pdata[i])->entry);
  return digest;
}
