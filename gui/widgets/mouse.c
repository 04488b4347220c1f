#include "widgets/mouse.h"

#include <math.h>

#define AXIS "mouse"

static const char *const buttons[] = {[GDK_BUTTON_PRIMARY] = "mouse-left",
                                      [GDK_BUTTON_MIDDLE] = "mouse-middle",
                                      [GDK_BUTTON_SECONDARY] = "mouse-right"};

typedef struct {
  Canvas *canvas;
  Player *player;
  bool is_over;
  CaromVec pixel;
  int64_t sent_at; /* the tick that was shown when the pointer was last sent */
  bool down[G_N_ELEMENTS(buttons)];
} Mouse;

/* The scenario's, if it is being played. */
static const CaromScenarioInfo *game_of(const Mouse *mouse)
{
  const RunState *state = player_state(mouse->player);
  return state && player_is_playing(mouse->player) ? carom_scenario_info(state->scenario) : NULL;
}

/* Hundredths keep a recording short. */
static double rounded(double coordinate)
{
  return round(CLAMP(coordinate, -1e12, 1e12) * 100) / 100;
}

static void send_pointer(Mouse *mouse)
{
  const CaromScenarioInfo *game = game_of(mouse);
  if (!game || !mouse->is_over || !g_strv_contains(game->axes, AXIS))
    return;
  CaromVec at = carom_camera_to_world(canvas_camera(mouse->canvas), mouse->pixel);
  mouse->sent_at = player_state(mouse->player)->tick;
  player_point(mouse->player, AXIS, (CaromVec){rounded(at.x), rounded(at.y)});
}

/* It is sent once a tick, and not as it moves, since the camera may move beneath it. */
static void on_changed(Canvas *canvas)
{
  Mouse *mouse = g_object_get_data(G_OBJECT(canvas), "mouse");
  const RunState *state = player_state(mouse->player);
  if (state && state->tick != mouse->sent_at)
    send_pointer(mouse);
}

static void on_motion(Mouse *mouse, double x, double y)
{
  mouse->is_over = true;
  mouse->pixel = (CaromVec){x, y};
}

static void on_leave(Mouse *mouse)
{
  mouse->is_over = false;
}

static gboolean on_event(Mouse *mouse, GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type(event);
  bool down = type == GDK_BUTTON_PRESS;
  guint button = down || type == GDK_BUTTON_RELEASE ? gdk_button_event_get_button(event) : 0;
  if (button == 0 || button >= G_N_ELEMENTS(buttons))
    return GDK_EVENT_PROPAGATE;

  const CaromScenarioInfo *game = game_of(mouse);
  if (down ? !game || !g_strv_contains(game->keys, buttons[button]) : !mouse->down[button])
    return GDK_EVENT_PROPAGATE;

  mouse->down[button] = down;
  player_key(mouse->player, buttons[button], down);
  send_pointer(mouse);
  gtk_widget_grab_focus(GTK_WIDGET(mouse->canvas));
  return GDK_EVENT_STOP;
}

static void mouse_free(void *data)
{
  Mouse *mouse = data;
  g_object_unref(mouse->player);
  g_free(mouse);
}

void mouse_attach(Canvas *canvas, Player *player)
{
  Mouse *mouse = g_new(Mouse, 1);
  *mouse = (Mouse){canvas, g_object_ref(player), .sent_at = -1};
  g_object_set_data_full(G_OBJECT(canvas), "mouse", mouse, mouse_free);
  g_signal_connect_object(player, "changed", G_CALLBACK(on_changed), canvas, G_CONNECT_SWAPPED);

  GtkEventController *motion = gtk_event_controller_motion_new();
  g_signal_connect_swapped(motion, "enter", G_CALLBACK(on_motion), mouse);
  g_signal_connect_swapped(motion, "motion", G_CALLBACK(on_motion), mouse);
  g_signal_connect_swapped(motion, "leave", G_CALLBACK(on_leave), mouse);
  gtk_widget_add_controller(GTK_WIDGET(canvas), motion);

  /* A click gesture would give up as the pointer moved. */
  GtkEventController *events = gtk_event_controller_legacy_new();
  gtk_event_controller_set_propagation_phase(events, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped(events, "event", G_CALLBACK(on_event), mouse);
  gtk_widget_add_controller(GTK_WIDGET(canvas), events);
}
