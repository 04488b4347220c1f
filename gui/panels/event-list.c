#include "panels/event-list.h"

#include <inttypes.h>

#include "panels/event-model.h"
#include "run/words.h"
#include "widgets/rows.h"

/* GTK lays out a couple of hundred rows for each jump of a list, which would hold up the play. */
enum { FLOOD_EVENTS = 100, FLOOD_REST_SECONDS = 3 };

struct _EventList {
  Panel parent;
  EventModel *model;
  GtkWidget *view;
  GtkLabel *footer;

  EntryFilter *filter;
  GHashTable *bound; /* the GtkListItems that show an entry */
  int64_t tick;
  guint happened;
  int64_t rests_until; /* after a flood, unless time stands still */
  bool clicked;        /* the list stays under the pointer for the seek that a click began */
};

G_DEFINE_FINAL_TYPE(EventList, event_list, VIEW_TYPE_PANEL)

void event_list_set_filter(EventList *self, EntryFilter *filter)
{
  g_clear_pointer(&self->filter, filter_unref);
  self->filter = filter_ref(filter);
  self->happened = 0;
  self->rests_until = 0;
  panel_refresh(self);
}

static void shade(EventList *self, GtkListItem *list_item)
{
  const CaromScenario *scenario;
  const HistoryEntry *entry = event_item_entry(gtk_list_item_get_item(list_item), &scenario);
  int64_t now = self->tick;
  const char *when = entry->tick < now ? "past" : entry->tick > now ? "future" : "present";
  const char *classes[] = {"line", when, carom_event_kind_name(entry->kind), NULL};
  GtkWidget *row = gtk_list_item_get_child(list_item);
  if (!gtk_widget_has_css_class(row, when) || !gtk_widget_has_css_class(row, classes[2]))
    gtk_widget_set_css_classes(row, classes);
}

static void on_setup(EventList *self, GtkListItem *list_item)
{
  gtk_list_item_set_child(list_item, GTK_WIDGET(row_new_unwrapped()));
}

static void on_bind(EventList *self, GtkListItem *list_item)
{
  const CaromScenario *scenario;
  const HistoryEntry *entry = event_item_entry(gtk_list_item_get_item(list_item), &scenario);
  TextRow *row = VIEW_ROW(gtk_list_item_get_child(list_item));
  if (!entry->kind) {
    row_set(row, NULL, "…", NULL);
    return;
  }

  g_autofree char *tick = g_strdup_printf("%" PRId64, entry->tick);
  g_auto(GStrv) words = words_for_entry(entry, scenario);
  row_set(row, tick, words[0], words[1]);
  g_hash_table_add(self->bound, list_item);
  shade(self, list_item);
}

static void on_unbind(EventList *self, GtkListItem *list_item)
{
  g_hash_table_remove(self->bound, list_item);
}

static void on_activate(EventList *self, guint position)
{
  g_autoptr(GObject) item = g_list_model_get_item(G_LIST_MODEL(self->model), position);
  const CaromScenario *scenario;
  const HistoryEntry *entry = event_item_entry(item, &scenario);
  if (!entry->kind)
    return;
  self->clicked = true;
  gtk_widget_activate_action(GTK_WIDGET(self), "win.go-to", "(xtt)", (gint64)entry->tick,
                             (guint64)entry->subject.id, (guint64)entry->other.id);
}

static void show_footer(EventList *self)
{
  guint count = g_list_model_get_n_items(G_LIST_MODEL(self->model));
  int64_t first = event_model_first_tick(self->model);
  g_autoptr(GString) text = g_string_new(NULL);
  g_string_printf(text, "%u %s", count, count == 1 ? "event" : "events");
  const RunState *state = player_state(panel_player(self));
  if (state && first > state->first_tick)
    g_string_append_printf(text, " since tick %" PRId64 "; rewind for earlier ones", first);
  label_show(self->footer, text->str);
}

static void event_list_refresh(Panel *panel, RunState *state, bool new_scenario)
{
  EventList *self = VIEW_EVENT_LIST(panel);
  Player *player = panel_player(self);
  bool moving = player_is_playing(player) || player_goal(player) != state->tick;
  int64_t now = g_get_monotonic_time();
  if (!self->filter || (moving && !new_scenario && now < self->rests_until))
    return;

  self->tick = state->tick;
  if (event_model_update(self->model, state->history, self->filter) > FLOOD_EVENTS)
    self->rests_until = now + (int64_t)FLOOD_REST_SECONDS * G_USEC_PER_SEC;
  show_footer(self);

  GHashTableIter items;
  g_hash_table_iter_init(&items, self->bound);
  for (void *list_item; g_hash_table_iter_next(&items, &list_item, NULL);)
    shade(self, list_item);

  guint happened = event_model_count_until(self->model, state->tick);
  if (happened > 0 && (happened != self->happened || new_scenario) && !self->clicked)
    gtk_widget_activate_action(self->view, "list.scroll-to-item", "u", happened - 1);
  self->happened = happened;
  self->clicked = self->clicked && player_is_busy(player);
}

static void event_list_finalize(GObject *object)
{
  EventList *self = VIEW_EVENT_LIST(object);
  g_clear_pointer(&self->filter, filter_unref);
  g_hash_table_unref(self->bound);
  G_OBJECT_CLASS(event_list_parent_class)->finalize(object);
}

static void event_list_class_init(EventListClass *class)
{
  G_OBJECT_CLASS(class)->finalize = event_list_finalize;
  VIEW_PANEL_CLASS(class)->refresh = event_list_refresh;

  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  g_type_ensure(VIEW_TYPE_EVENT_MODEL);
  gtk_widget_class_set_template_from_resource(widget_class, RESOURCE_PATH "event-list.ui");
  gtk_widget_class_bind_template_child(widget_class, EventList, model);
  gtk_widget_class_bind_template_child(widget_class, EventList, view);
  gtk_widget_class_bind_template_child(widget_class, EventList, footer);
  gtk_widget_class_bind_template_callback(widget_class, on_setup);
  gtk_widget_class_bind_template_callback(widget_class, on_bind);
  gtk_widget_class_bind_template_callback(widget_class, on_unbind);
  gtk_widget_class_bind_template_callback(widget_class, on_activate);
}

static void event_list_init(EventList *self)
{
  self->bound = g_hash_table_new(NULL, NULL);
  gtk_widget_init_template(GTK_WIDGET(self));
}
