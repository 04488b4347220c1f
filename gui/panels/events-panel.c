#include "panels/events-panel.h"

#include "panels/event-list.h"

#define CONTACTS (CAROM_EVENT_BEGIN | CAROM_EVENT_END | CAROM_EVENT_REFUSED | CAROM_EVENT_SKIPPED)
#define TURNS (CAROM_EVENT_BEND | CAROM_EVENT_DEFLECT)

static const struct {
  const char *name;
  uint32_t kinds;
  bool skips_ghosts; /* sparks and debris die by the hundred */
} groups[] = {
    {"Hits, deaths, changes", HARM | CAROM_EVENT_BECOME, true},
    {"All events", CAROM_EVENT_ALL},
    {"Hits", CAROM_EVENT_HIT},
    {"Blocked hits", CAROM_EVENT_BLOCKED},
    {"Deaths", CAROM_EVENT_DEATH},
    {"Changes of type", CAROM_EVENT_BECOME},
    {"Spawns", CAROM_EVENT_SPAWN},
    {"Contacts", CONTACTS},
    {"Stops and turns", TURNS},
    {"Others", ~(uint32_t)(HARM | CONTACTS | TURNS | CAROM_EVENT_SPAWN | CAROM_EVENT_BECOME)},
};

struct _EventsPanel {
  Panel parent;
  GtkEditable *search;
  GtkDropDown *group;
  EventList *list;
  GSimpleAction *pause;
};

G_DEFINE_FINAL_TYPE(EventsPanel, events_panel, VIEW_TYPE_PANEL)

void events_panel_focus_filter(EventsPanel *self)
{
  gtk_widget_grab_focus(GTK_WIDGET(self->search));
}

static void on_filter_changed(EventsPanel *self)
{
  guint group = gtk_drop_down_get_selected(self->group);
  if (!panel_player(self) || group >= G_N_ELEMENTS(groups))
    return;

  g_autoptr(EntryFilter) filter =
      filter_new(groups[group].kinds, 0, gtk_editable_get_text(self->search));
  if (groups[group].skips_ghosts)
    filter_skip_ghost_deaths(filter);
  g_autoptr(GVariant) pausing = g_action_get_state(G_ACTION(self->pause));
  event_list_set_filter(self->list, filter);
  player_pause_on(panel_player(self), g_variant_get_boolean(pausing) ? filter : NULL);
}

static void events_panel_refresh(Panel *panel, RunState *state, bool new_scenario)
{
  if (new_scenario)
    on_filter_changed(VIEW_EVENTS_PANEL(panel));
}

static void events_panel_class_init(EventsPanelClass *class)
{
  VIEW_PANEL_CLASS(class)->refresh = events_panel_refresh;

  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  g_type_ensure(VIEW_TYPE_EVENT_LIST);
  gtk_widget_class_set_template_from_resource(widget_class, RESOURCE_PATH "events-panel.ui");
  gtk_widget_class_bind_template_child(widget_class, EventsPanel, search);
  gtk_widget_class_bind_template_child(widget_class, EventsPanel, group);
  gtk_widget_class_bind_template_child(widget_class, EventsPanel, list);
  gtk_widget_class_bind_template_callback(widget_class, on_filter_changed);
}

static void events_panel_init(EventsPanel *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));

  self->pause = widget_add_toggle(GTK_WIDGET(self), "events", "pause-on");
  g_signal_connect_object(self->pause, "notify::state", G_CALLBACK(on_filter_changed), self,
                          G_CONNECT_SWAPPED);

  g_autoptr(GtkStringList) names = gtk_string_list_new(NULL);
  for (size_t i = 0; i < G_N_ELEMENTS(groups); i++)
    gtk_string_list_append(names, groups[i].name);
  gtk_drop_down_set_model(self->group, G_LIST_MODEL(names));
}
