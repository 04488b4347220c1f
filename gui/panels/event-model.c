#include "panels/event-model.h"

struct _EventModel {
  GObject parent;
  History *history;
  EntryFilter *filter;
  HistorySpan seen;
  GArray *numbers; /* of the wanted entries, each a uint64_t */
};

typedef struct {
  HistoryEntry entry;
  CaromScenario *scenario;
} EventItem;

static void list_model_init(GListModelInterface *interface);

G_DEFINE_FINAL_TYPE_WITH_CODE(EventModel, event_model, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, list_model_init))

static uint64_t number_at(EventModel *self, guint position)
{
  return g_array_index(self->numbers, uint64_t, position);
}

static void item_free(void *data)
{
  EventItem *item = data;
  entry_clear(&item->entry);
  carom_scenario_unref(item->scenario);
  g_free(item);
}

static void *get_item(GListModel *model, guint position)
{
  EventModel *self = VIEW_EVENT_MODEL(model);
  if (position >= self->numbers->len)
    return NULL;

  EventItem *item = g_new0(EventItem, 1);
  history_get(self->history, number_at(self, position), &item->entry);
  item->scenario = carom_scenario_ref(history_scenario(self->history));
  GObject *object = g_object_new(G_TYPE_OBJECT, NULL);
  g_object_set_data_full(object, "item", item, item_free);
  return object;
}

const HistoryEntry *event_item_entry(GObject *object, const CaromScenario **scenario)
{
  const EventItem *item = g_object_get_data(object, "item");
  *scenario = item->scenario;
  return &item->entry;
}

static guint get_n_items(GListModel *model)
{
  return VIEW_EVENT_MODEL(model)->numbers->len;
}

static GType get_item_type(GListModel *model)
{
  return G_TYPE_OBJECT;
}

static void list_model_init(GListModelInterface *interface)
{
  interface->get_item = get_item;
  interface->get_n_items = get_n_items;
  interface->get_item_type = get_item_type;
}

static void drop_first(EventModel *self, guint count)
{
  if (count == 0)
    return;
  g_array_remove_range(self->numbers, 0, count);
  g_list_model_items_changed(G_LIST_MODEL(self), 0, count, 0);
}

static void forget_sources(EventModel *self)
{
  g_clear_pointer(&self->history, history_unref);
  g_clear_pointer(&self->filter, filter_unref);
  self->seen = (HistorySpan){0};
}

guint event_model_update(EventModel *self, History *history, EntryFilter *filter)
{
  if (history != self->history || filter != self->filter) {
    drop_first(self, self->numbers->len);
    forget_sources(self);
    self->history = history_ref(history);
    self->filter = filter_ref(filter);
  }

  uint64_t edition = self->seen.edition;
  g_autoptr(GArray) found = g_array_new(FALSE, FALSE, sizeof(uint64_t));
  history_search(history, filter, &self->seen, found);

  guint gone = self->seen.edition == edition ? 0 : self->numbers->len;
  while (gone < self->numbers->len && number_at(self, gone) < self->seen.begin)
    gone++;
  drop_first(self, gone);

  guint kept = self->numbers->len;
  g_array_append_vals(self->numbers, found->data, found->len);
  if (found->len > 0)
    g_list_model_items_changed(G_LIST_MODEL(self), kept, 0, found->len);
  return found->len;
}

guint event_model_count_until(EventModel *self, int64_t tick)
{
  guint low = 0, high = self->numbers->len;
  while (low < high) {
    guint middle = low + (high - low) / 2;
    g_auto(HistoryEntry) entry = {0};
    history_get(self->history, number_at(self, middle), &entry);
    if (entry.tick <= tick)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

int64_t event_model_first_tick(EventModel *self)
{
  return self->seen.first_tick;
}

static void event_model_finalize(GObject *object)
{
  EventModel *self = VIEW_EVENT_MODEL(object);
  forget_sources(self);
  g_array_unref(self->numbers);
  G_OBJECT_CLASS(event_model_parent_class)->finalize(object);
}

static void event_model_class_init(EventModelClass *class)
{
  G_OBJECT_CLASS(class)->finalize = event_model_finalize;
}

static void event_model_init(EventModel *self)
{
  self->numbers = g_array_new(FALSE, FALSE, sizeof(uint64_t));
}
