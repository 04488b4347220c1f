#include "widgets/canvas.h"

#include <math.h>
#include <string.h>

#include "player/camera.h"
#include "widgets/guide-painter.h"

#define ZOOM_A_NOTCH 1.15
#define DRAG_PIXELS 4.0

enum { PROP_FOLLOWING = 1, PROP_COORDINATES };

struct _Canvas {
  Panel parent;
  ViewCamera view;
  const char *follow_name; /* interned: the scenario's, or NULL */

  const CaromScenario *scenario; /* as last refreshed; only compared */

  guint clock;
  int64_t clock_time;

  /* What was last painted. A crowd takes a while, and most changes of a player leave it alone. */
  CaromFrame *frame;
  double fraction;
  ViewOptions options;

  bool editing;

  Editor editor;
  CaromVec pointer, pressed, dragged;
  bool pointed, dragging, panning;
  CaromId picked;
  double pinch;
};

G_DEFINE_FINAL_TYPE(Canvas, canvas, VIEW_TYPE_PANEL)

static void redraw(Canvas *self)
{
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void show_coordinates(Canvas *self)
{
  g_object_notify(G_OBJECT(self), "coordinates");
}

/* ---- The camera ------------------------------------------------------------------------------ */

static void stop_following(Canvas *self)
{
  if (self->view.follow != FOLLOW_NOTHING)
    g_object_set(self, "following", FALSE, NULL);
}

void canvas_fit(Canvas *self)
{
  stop_following(self);
  view_camera_fit(&self->view, FOLLOW_NOTHING);
  redraw(self);
}

void canvas_reset(Canvas *self)
{
  self->follow_name = NULL;
  editor_release(&self->editor);
  canvas_fit(self);
}

static void zoom_about(Canvas *self, double factor, CaromVec pixel)
{
  self->view.fitting = false;
  carom_camera_zoom(&self->view.camera, factor, pixel);
  show_coordinates(self);
  redraw(self);
}

void canvas_zoom(Canvas *self, double factor)
{
  zoom_about(self, factor, (CaromVec){self->view.camera.width / 2, self->view.camera.height / 2});
}

void canvas_pan(Canvas *self, CaromVec pixels)
{
  stop_following(self);
  self->view.fitting = false;
  carom_camera_pan(&self->view.camera, pixels);
  show_coordinates(self);
  redraw(self);
}

const CaromCamera *canvas_camera(Canvas *self)
{
  return &self->view.camera;
}

/* A scenario that names an object to follow gets its way when it is opened, or names another. */
static void take_scenario(Canvas *self, const CaromScenario *scenario)
{
  const char *name = g_intern_string(carom_scenario_info(scenario)->follow);
  if (name != self->follow_name && (name || self->view.follow == FOLLOW_SCENARIO)) {
    view_camera_fit(&self->view, name ? FOLLOW_SCENARIO : FOLLOW_NOTHING);
    g_object_notify(G_OBJECT(self), "following");
  }
  self->follow_name = name;
}

static void set_following(Canvas *self, bool following)
{
  if (following == (self->view.follow != FOLLOW_NOTHING))
    return;
  if (!following) {
    self->view.fitting = self->view.fitting && self->view.follow != FOLLOW_SCENARIO;
    self->view.follow = FOLLOW_NOTHING;
  } else if (self->follow_name && !player_options(panel_player(self))->selected[0]) {
    view_camera_fit(&self->view, FOLLOW_SCENARIO);
  } else {
    self->view.follow = FOLLOW_SELECTION;
  }
  redraw(self);
}

/* ---- Painting -------------------------------------------------------------------------------- */

/* The context of gtk_snapshot_append_cairo() only records, and knows nothing of the screen's
 * pixels. The painter needs them, to draw a crowd of tiny objects quickly. */
static GdkTexture *paint(Canvas *self, const RunState *state)
{
  Player *player = panel_player(self);
  const ViewOptions *options = player_options(player);
  CaromStyle style = {
      .theme = widget_theme(GTK_WIDGET(self)),
      .show = options->show | (self->editing ? CAROM_SHOW_RANGES : 0),
      .selected = options->selected,
      .selected_count = (options->selected[0] != 0) + (options->selected[1] != 0),
  };

  int scale = gtk_widget_get_scale_factor(GTK_WIDGET(self));
  int width = (int)self->view.camera.width * scale, height = (int)self->view.camera.height * scale;
  cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
  if (cairo_surface_status(image) != CAIRO_STATUS_SUCCESS) {
    cairo_surface_destroy(image);
    return NULL;
  }
  cairo_surface_set_device_scale(image, scale, scale);
  cairo_t *cr = cairo_create(image);
  carom_paint(cr, state->frame, player_fraction(player), &self->view.camera, &style);
  if (style.show & CAROM_SHOW_RANGES)
    paint_guides(cr, &self->editor, &self->view.camera, style.theme);
  cairo_destroy(cr);
  cairo_surface_flush(image);

  size_t stride = (size_t)cairo_image_surface_get_stride(image);
  g_autoptr(GBytes) pixels =
      g_bytes_new_with_free_func(cairo_image_surface_get_data(image), stride * (size_t)height,
                                 (GDestroyNotify)cairo_surface_destroy, image);
  return gdk_memory_texture_new(width, height, GDK_MEMORY_DEFAULT, pixels, stride);
}

static void canvas_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
  Canvas *self = VIEW_CANVAS(widget);
  const RunState *state = player_state(panel_player(self));
  int width = gtk_widget_get_width(widget), height = gtk_widget_get_height(widget);
  if (!state || state->scenario != self->scenario || width == 0 || height == 0)
    return;

  carom_frame_unref(self->frame);
  self->frame = carom_frame_ref(state->frame);
  self->fraction = player_fraction(panel_player(self));
  self->options = *player_options(panel_player(self));
  self->editing = editor_is_active(&self->editor);
  view_camera_aim(&self->view, panel_player(self), width, height);
  g_autoptr(GdkTexture) texture = paint(self, state);
  if (texture)
    gtk_snapshot_append_texture(snapshot, texture,
                                &GRAPHENE_RECT_INIT(0, 0, (float)width, (float)height));
}

static gboolean on_clock(GtkWidget *widget, GdkFrameClock *clock, void *data)
{
  Canvas *self = VIEW_CANVAS(widget);
  int64_t now = gdk_frame_clock_get_frame_time(clock);
  if (self->clock_time)
    player_advance(panel_player(self), (double)(now - self->clock_time) / G_USEC_PER_SEC);
  self->clock_time = now;

  /* While a slow tick is being played there is nothing new to paint. */
  if (player_fraction(panel_player(self)) != self->fraction)
    redraw(self);
  return G_SOURCE_CONTINUE;
}

static void show_cursor(Canvas *self)
{
  const char *name = self->editor.tool == TOOL_MOVE ? NULL : "crosshair";
  if (self->dragging && self->editor.tool == TOOL_MOVE && !self->panning)
    name = "grabbing";
  else if (!editor_is_active(&self->editor))
    name = NULL;
  GdkCursor *cursor = gtk_widget_get_cursor(GTK_WIDGET(self));
  if (g_strcmp0(cursor ? gdk_cursor_get_name(cursor) : NULL, name) != 0)
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self), name);
}

static void canvas_refresh(Panel *panel, RunState *state, bool new_scenario)
{
  Canvas *self = VIEW_CANVAS(panel);
  bool playing = player_is_playing(panel_player(self));
  self->scenario = state->scenario;
  self->editor.player = panel_player(self);
  show_coordinates(self);
  show_cursor(self);
  if (new_scenario)
    take_scenario(self, state->scenario);
  if (playing && !self->clock) {
    self->clock_time = 0;
    self->clock = gtk_widget_add_tick_callback(GTK_WIDGET(self), on_clock, NULL, NULL);
  } else if (!playing && self->clock) {
    gtk_widget_remove_tick_callback(GTK_WIDGET(self), self->clock);
    self->clock = 0;
  }

  const ViewOptions *options = player_options(panel_player(self));
  if (state->frame != self->frame || player_fraction(panel_player(self)) != self->fraction ||
      options->show != self->options.show || editor_is_active(&self->editor) != self->editing ||
      memcmp(options->selected, self->options.selected, sizeof options->selected) != 0)
    redraw(self);
}

/* ---- The pointer ----------------------------------------------------------------------------- */

Editor *canvas_editor(Canvas *self)
{
  return &self->editor;
}

void canvas_edited(Canvas *self)
{
  g_autofree char *notice = g_steal_pointer(&self->editor.notice);
  if (notice)
    gtk_widget_activate_action(GTK_WIDGET(self), "win.toast", "s", notice);
  show_cursor(self);
  redraw(self);
}

/* To as many places as a pixel tells apart. */
static char *describe_pointer(const Canvas *self)
{
  if (!self->pointed)
    return g_strdup("x, y");
  CaromVec at = carom_camera_to_world(&self->view.camera, self->pointer);
  double scale = pow(10, CLAMP(round(log10(self->view.camera.zoom)), 0, 9));
  char x[CAROM_NUMBER_SIZE], y[CAROM_NUMBER_SIZE];
  return g_strconcat(carom_format_number(x, round(at.x * scale) / scale), ", ",
                     carom_format_number(y, round(at.y * scale) / scale), NULL);
}

static void on_motion(Canvas *self, double x, double y)
{
  self->pointer = (CaromVec){x, y};
  self->pointed = true;
  show_coordinates(self);
}

static gboolean on_scroll(Canvas *self, double dx, double dy)
{
  zoom_about(self, pow(ZOOM_A_NOTCH, -CLAMP(dy, -3, 3)), self->pointer);
  return GDK_EVENT_STOP;
}

static void on_pinch_begin(Canvas *self)
{
  self->pinch = 1;
}

static void on_pinch(Canvas *self, double scale, GtkGesture *gesture)
{
  CaromVec centre = self->pointer;
  gtk_gesture_get_bounding_box_center(gesture, &centre.x, &centre.y);
  if (scale <= 0)
    return;
  zoom_about(self, scale / self->pinch, centre);
  self->pinch = scale;
}

/* An object is picked as the button goes down, since in play it has moved on when that comes up. */
static void on_drag_begin(Canvas *self, double x, double y, GtkGestureSingle *gesture)
{
  Player *player = panel_player(self);
  const RunState *state = player_state(player);
  gtk_widget_grab_focus(GTK_WIDGET(self));
  self->pressed = (CaromVec){x, y};
  self->dragged = (CaromVec){0, 0};
  self->dragging = false;
  self->picked =
      state ? carom_pick(state->frame, player_fraction(player), &self->view.camera, self->pressed)
            : 0;
  self->panning = gtk_gesture_single_get_current_button(gesture) != GDK_BUTTON_PRIMARY ||
                  !editor_press(&self->editor, &self->view.camera, self->pressed);
  if (!self->panning)
    view_camera_hold(&self->view, self->frame);
  if (editor_is_active(&self->editor))
    canvas_edited(self);
}

static void on_drag_update(Canvas *self, double x, double y)
{
  self->dragging = self->dragging || hypot(x, y) > DRAG_PIXELS;
  if (!self->dragging)
    return;
  stop_following(self); /* or the picture would run away with what is dragged */
  if (self->panning)
    canvas_pan(self, (CaromVec){x - self->dragged.x, y - self->dragged.y});
  else
    editor_drag(&self->editor, &self->view.camera,
                (CaromVec){self->pressed.x + x, self->pressed.y + y});
  self->dragged = (CaromVec){x, y};
  show_cursor(self);
}

static void on_drag_end(Canvas *self, double x, double y, GtkEventController *gesture)
{
  bool is_click = !self->dragging && (self->panning || self->editor.tool == TOOL_MOVE);
  self->dragging = false;
  editor_release(&self->editor);
  show_cursor(self);
  if (!is_click)
    return;
  GdkModifierType modifiers = gtk_event_controller_get_current_event_state(gesture);
  guint64 first = self->picked, second = 0;
  if (modifiers & (GDK_SHIFT_MASK | GDK_CONTROL_MASK)) {
    first = player_options(panel_player(self))->selected[0];
    second = self->picked;
  }
  gtk_widget_activate_action(GTK_WIDGET(self), "win.select", "(tt)", first, second);
}

/* ---- The widget ------------------------------------------------------------------------------ */

static void canvas_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  if (id == PROP_COORDINATES)
    g_value_take_string(value, describe_pointer(VIEW_CANVAS(object)));
  else
    g_value_set_boolean(value, VIEW_CANVAS(object)->view.follow != FOLLOW_NOTHING);
}

static void canvas_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  set_following(VIEW_CANVAS(object), g_value_get_boolean(value));
}

static void canvas_finalize(GObject *object)
{
  editor_clear(&VIEW_CANVAS(object)->editor);
  view_camera_clear(&VIEW_CANVAS(object)->view);
  carom_frame_unref(VIEW_CANVAS(object)->frame);
  G_OBJECT_CLASS(canvas_parent_class)->finalize(object);
}

static void canvas_class_init(CanvasClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  object_class->get_property = canvas_get_property;
  object_class->set_property = canvas_set_property;
  object_class->finalize = canvas_finalize;
  g_object_class_install_property(object_class, PROP_FOLLOWING,
                                  g_param_spec_boolean("following", NULL, NULL, FALSE,
                                                       G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
  g_object_class_install_property(object_class, PROP_COORDINATES,
                                  g_param_spec_string("coordinates", NULL, NULL, NULL,
                                                      G_PARAM_READABLE | G_PARAM_STATIC_STRINGS));
  VIEW_PANEL_CLASS(class)->refresh = canvas_refresh;
  VIEW_PANEL_CLASS(class)->animated = true;

  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  widget_class->snapshot = canvas_snapshot;
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
  gtk_widget_class_set_template_from_resource(widget_class, RESOURCE_PATH "canvas.ui");
  gtk_widget_class_bind_template_callback(widget_class, on_motion);
  gtk_widget_class_bind_template_callback(widget_class, on_scroll);
  gtk_widget_class_bind_template_callback(widget_class, on_pinch_begin);
  gtk_widget_class_bind_template_callback(widget_class, on_pinch);
  gtk_widget_class_bind_template_callback(widget_class, on_drag_begin);
  gtk_widget_class_bind_template_callback(widget_class, on_drag_update);
  gtk_widget_class_bind_template_callback(widget_class, on_drag_end);
}

static void canvas_init(Canvas *self)
{
  self->view.camera.zoom = 1;
  self->editor.snap = SNAP_AUTO;
  view_camera_fit(&self->view, FOLLOW_NOTHING);
  gtk_widget_init_template(GTK_WIDGET(self));
}
