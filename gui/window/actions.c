#include "window/actions.h"

#define ZOOM_STEP 1.4
#define PAN_PIXELS 60

static const double speeds[] = {0.02, 0.05, 0.1, 0.25, 0.5, 1, 2, 4, 8, 16, 64};

/* ---- Time ------------------------------------------------------------------------------------ */

static Player *player_of(void *window)
{
  return ((ViewWindow *)window)->player;
}

/* A game that is under way needs the keyboard. */
static void focus_canvas(ViewWindow *self)
{
  const RunState *state = player_state(self->player);
  if (state && carom_scenario_info(state->scenario)->keys[0] && player_is_playing(self->player))
    gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
}

static void play(GSimpleAction *action, GVariant *value, void *self)
{
  player_set_playing(player_of(self), !player_is_playing(player_of(self)));
  focus_canvas(self);
}

static void stop(GSimpleAction *action, GVariant *value, void *self)
{
  player_halt(player_of(self));
}

static void restart(GSimpleAction *action, GVariant *value, void *self)
{
  player_restart(player_of(self));
  focus_canvas(self);
}

static void step(GSimpleAction *action, GVariant *value, void *self)
{
  player_seek(player_of(self), player_goal(player_of(self)) + 1);
}

static void step_back(GSimpleAction *action, GVariant *value, void *self)
{
  player_seek(player_of(self), player_goal(player_of(self)) - 1);
}

static void seek(GSimpleAction *action, GVariant *tick, void *self)
{
  player_seek(player_of(self), g_variant_get_int64(tick));
}

/* Dragging the timeline takes the focus, which would leave the arrows moving it. */
static void scrub(GSimpleAction *action, GVariant *tick, void *self)
{
  seek(action, tick, self);
  gtk_widget_grab_focus(GTK_WIDGET(((ViewWindow *)self)->canvas));
}

static void seek_end(GSimpleAction *action, GVariant *value, void *self)
{
  player_seek(player_of(self), CAROM_ENDLESS);
}

static void set_speed(GSimpleAction *action, GVariant *speed, void *self)
{
  g_simple_action_set_state(action, speed);
  player_set_speed(player_of(self), g_variant_get_double(speed));
  focus_canvas(self);
}

static void change_speed(GSimpleAction *action, GVariant *by, void *self)
{
  int last = G_N_ELEMENTS(speeds) - 1, place = 0;
  while (place < last && speeds[place] < player_speed(player_of(self)))
    place++;
  place = CLAMP(place + g_variant_get_int32(by), 0, last);
  g_action_group_change_action_state(self, "speed", g_variant_new_double(speeds[place]));
}

static void next_hit(GSimpleAction *action, GVariant *value, void *self)
{
  CaromId id = player_options(player_of(self))->selected[0];
  g_autoptr(EntryFilter) filter = filter_new(HARM, id, NULL);
  player_play_until(player_of(self), filter);
  focus_canvas(self);
}

/* ---- The picture ----------------------------------------------------------------------------- */

static void zoom_in(GSimpleAction *action, GVariant *value, void *self)
{
  canvas_zoom(((ViewWindow *)self)->canvas, ZOOM_STEP);
}

static void zoom_out(GSimpleAction *action, GVariant *value, void *self)
{
  canvas_zoom(((ViewWindow *)self)->canvas, 1 / ZOOM_STEP);
}

static void fit(GSimpleAction *action, GVariant *value, void *self)
{
  canvas_fit(((ViewWindow *)self)->canvas);
}

static void pan(GSimpleAction *action, GVariant *way, void *self)
{
  int x, y;
  g_variant_get(way, "(ii)", &x, &y);
  canvas_pan(((ViewWindow *)self)->canvas, (CaromVec){-x * PAN_PIXELS, -y * PAN_PIXELS});
}

static const struct {
  const char *action;
  CaromShow bit;
} overlays[] = {
    {"show-health", CAROM_SHOW_HEALTH}, {"show-marks", CAROM_SHOW_MARKS},
    {"show-paths", CAROM_SHOW_PATHS},   {"show-contacts", CAROM_SHOW_CONTACTS},
    {"show-ranges", CAROM_SHOW_RANGES}, {"show-names", CAROM_SHOW_NAMES},
    {"show-trails", CAROM_SHOW_TRAILS},
};

static void set_overlay(GSimpleAction *action, GVariant *on, void *self)
{
  ViewOptions options = *player_options(player_of(self));
  for (size_t i = 0; i < G_N_ELEMENTS(overlays); i++)
    if (g_str_equal(overlays[i].action, g_action_get_name(G_ACTION(action))))
      options.show =
          (options.show & ~overlays[i].bit) | (g_variant_get_boolean(on) ? overlays[i].bit : 0);
  g_simple_action_set_state(action, on);
  player_set_options(player_of(self), &options);
  focus_canvas(self);
}

/* ---- Selection and panels -------------------------------------------------------------------- */

static void open_panel(ViewWindow *self, const char *name)
{
  gtk_widget_show(self->sidebar);
  gtk_stack_set_visible_child_name(self->panels, name);
}

static void show_panel(GSimpleAction *action, GVariant *name, void *self)
{
  open_panel(self, g_variant_get_string(name, NULL));
}

static void select_objects(GSimpleAction *action, GVariant *ids, void *data)
{
  ViewWindow *self = data;
  guint64 first, second;
  g_variant_get(ids, "(tt)", &first, &second);
  player_select(self->player, first, second);

  const CaromId *selected = player_options(self->player)->selected;
  const char *shown = gtk_stack_get_visible_child_name(self->panels);
  if (selected[1])
    open_panel(self, "why");
  else if (selected[0] && !g_str_equal(shown, "why") && !g_str_equal(shown, "tune"))
    open_panel(self, "object");
}

/* For the keyboard. The target says which of the two selected objects moves on. */
static void select_next(GSimpleAction *action, GVariant *which, void *self)
{
  const RunState *state = player_state(player_of(self));
  const CaromId *selected = player_options(player_of(self))->selected;
  guint64 first = selected[0], second = 0;
  if (g_variant_get_int32(which) == 1 || !first)
    first = state->details[0].next;
  else
    second = state->details[1].next == first ? state->details[0].next : state->details[1].next;
  g_action_group_activate_action(self, "select", g_variant_new("(tt)", first, second));
}

static void go_to(GSimpleAction *action, GVariant *place, void *self)
{
  gint64 tick;
  guint64 first, second;
  g_variant_get(place, "(xtt)", &tick, &first, &second);
  player_seek(player_of(self), tick);
  player_select(player_of(self), first, second);
}

static void show_rule(GSimpleAction *action, GVariant *rule, void *self)
{
  open_panel(self, "rules");
  rules_panel_show_rule(((ViewWindow *)self)->rules, g_variant_get_uint32(rule));
}

static void find(GSimpleAction *action, GVariant *value, void *self)
{
  open_panel(self, "events");
  events_panel_focus_filter(((ViewWindow *)self)->events);
}

/* ---- Trials ---------------------------------------------------------------------------------- */

/* An empty value ends the trial. */
static void try(GSimpleAction *action, GVariant *trial, void *self)
{
  const char *path, *value;
  g_variant_get(trial, "(&s&s)", &path, &value);
  player_try(player_of(self), path, *value ? value : NULL);
}

static void reset_trials(GSimpleAction *action, GVariant *value, void *self)
{
  player_try(player_of(self), NULL, NULL);
}

static void copy_flags(GSimpleAction *action, GVariant *value, void *self)
{
  g_autofree char *flags = source_flags(player_source(player_of(self)));
  g_autofree char *text = g_utf8_make_valid(flags, -1);
  gdk_clipboard_set_text(gtk_widget_get_clipboard(self), text);
  window_toast(self, "Copied the --set flags");
}

/* ---- The table ------------------------------------------------------------------------------- */

static void add_property_action(ViewWindow *self, const char *name, void *object,
                                const char *property)
{
  g_autoptr(GPropertyAction) action = g_property_action_new(name, object, property);
  g_action_map_add_action(G_ACTION_MAP(self), G_ACTION(action));
}

void window_add_actions(ViewWindow *self)
{
  static const GActionEntry entries[] = {
      {"play", play},
      {"stop", stop},
      {"restart", restart},
      {"step", step},
      {"step-back", step_back},
      {"seek", seek, "x"},
      {"scrub", scrub, "x"},
      {"seek-end", seek_end},
      {"speed", NULL, "d", "1.0", set_speed},
      {"change-speed", change_speed, "i"},
      {"next-hit", next_hit},
      {"zoom-in", zoom_in},
      {"zoom-out", zoom_out},
      {"fit", fit},
      {"pan", pan, "(ii)"},
      {"panel", show_panel, "s"},
      {"select", select_objects, "(tt)"},
      {"select-next", select_next, "i"},
      {"go-to", go_to, "(xtt)"},
      {"show-rule", show_rule, "u"},
      {"find", find},
      {"try", try, "(ss)"},
      {"reset-trials", reset_trials},
      {"copy-flags", copy_flags},
  };
  g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);

  for (size_t i = 0; i < G_N_ELEMENTS(overlays); i++) {
    bool on = player_options(self->player)->show & overlays[i].bit;
    GActionEntry entry = {overlays[i].action, .state = on ? "true" : "false",
                          .change_state = set_overlay};
    g_action_map_add_action_entries(G_ACTION_MAP(self), &entry, 1, self);
  }
  add_property_action(self, "follow", self->canvas, "following");
  add_property_action(self, "chart", live_chart_area(self->chart), "visible");
  add_property_action(self, "sidebar", self->sidebar, "visible");
}
