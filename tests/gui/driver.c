#include "driver.h"

#include <gdk/x11/gdkx.h>
#include <string.h>

#include <X11/Xutil.h>

#include "app.h"
#include "widgets/canvas.h"

ViewWindow *window;
static GtkApplication *app;

void driver_start(void)
{
  app = app_new();
  g_assert_true(g_application_register(G_APPLICATION(app), NULL, NULL));
  g_object_set(gtk_settings_get_default(), "gtk-enable-animations", FALSE, "gtk-cursor-blink",
               FALSE, NULL);
}

void driver_stop(void)
{
  g_clear_object(&app);
}

static GdkSurface *surface(void)
{
  return gtk_native_get_surface(GTK_NATIVE(window));
}

static void set_flag(bool *flag)
{
  *flag = true;
}

static void wait_for_paint(void)
{
  bool painted = false;
  GdkFrameClock *clock = gtk_widget_get_frame_clock(GTK_WIDGET(window));
  gulong handler = g_signal_connect_swapped(clock, "after-paint", G_CALLBACK(set_flag), &painted);
  gdk_frame_clock_request_phase(clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
  WAIT_UNTIL(painted);
  g_signal_handler_disconnect(clock, handler);
}

RunState *settle(void)
{
  WAIT_UNTIL(!player_is_busy(window_player(window)));
  wait_for_paint();
  wait_for_paint(); /* a panel that has just come into view fills in after its first frame */
  return player_state(window_player(window));
}

void open_window(RunSource *source)
{
  window = window_new(app, source, true);
  source_unref(source);
  gtk_window_set_default_size(GTK_WINDOW(window), 960, 700);
  gtk_window_present(GTK_WINDOW(window));
  WAIT_UNTIL(gdk_surface_get_mapped(surface()));
  settle();
  xdotool("mousemove 300 20 windowfocus %lu", gdk_x11_surface_get_xid(surface()));
}

void close_window(void)
{
  Player *player = window_player(window);
  g_object_add_weak_pointer(G_OBJECT(player), (void **)&player);
  gtk_window_destroy(GTK_WINDOW(g_steal_pointer(&window)));
  WAIT_UNTIL(!player);
}

void act(const char *action)
{
  g_autofree char *name = NULL;
  g_autoptr(GVariant) target = NULL;
  g_assert_true(g_action_parse_detailed_name(action, &name, &target, NULL));
  g_assert_true(g_action_group_get_action_enabled(G_ACTION_GROUP(window), name));
  g_action_group_activate_action(G_ACTION_GROUP(window), name, target);
  settle();
}

/* ---- Input ----------------------------------------------------------------------------------- */

void xdotool(const char *format, ...)
{
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *line = g_strdup_vprintf(format, arguments);
  va_end(arguments);

  g_autofree char *command = g_strconcat("xdotool ", line, NULL);
  g_auto(GStrv) argv = g_strsplit(command, " ", -1);
  g_free(run_program((const char *const *)argv));
  gdk_display_sync(gdk_display_get_default());
  wait_for_paint();
}

static CaromVec on_surface(GtkWidget *widget, double x, double y)
{
  CaromVec margin, at;
  GtkNative *native = gtk_widget_get_native(widget);
  gtk_native_get_surface_transform(native, &margin.x, &margin.y);
  g_assert_true(gtk_widget_translate_coordinates(widget, GTK_WIDGET(native), x, y, &at.x, &at.y));
  return (CaromVec){margin.x + at.x, margin.y + at.y};
}

static CaromVec on_canvas(CaromVec point)
{
  return carom_camera_to_screen(canvas_camera(find("canvas", 0)), point);
}

/* Moves the pointer to a point of a widget, and goes on with more words for xdotool. */
static void go_to(GtkWidget *widget, CaromVec point, const char *then)
{
  CaromVec at = on_surface(widget, point.x, point.y);
  GdkSurface *under = gtk_native_get_surface(gtk_widget_get_native(widget));
  xdotool("mousemove --window %lu %d %d%s", gdk_x11_surface_get_xid(under), (int)at.x, (int)at.y,
          then);
}

void click_at(void *widget, double x, double y)
{
  g_assert_nonnull(widget);
  go_to(widget, (CaromVec){x, y}, " click --delay 0 1");
}

void point_in_world(double x, double y)
{
  go_to(find("canvas", 0), on_canvas((CaromVec){x, y}), "");
}

void click_in_world(double x, double y)
{
  go_to(find("canvas", 0), on_canvas((CaromVec){x, y}), " click --delay 0 1");
  settle();
}

void drag_in_world(CaromVec from, CaromVec to)
{
  go_to(find("canvas", 0), on_canvas(from), " mousedown 1");
  point_in_world((from.x + to.x) / 2, (from.y + to.y) / 2);
  go_to(find("canvas", 0), on_canvas(to), " mouseup 1");
  settle();
}

void choose(const char *text)
{
  GtkWidget *label;
  WAIT_UNTIL((label = find_text(text)) && gtk_widget_get_width(label) > 0 &&
             gdk_surface_get_mapped(gtk_native_get_surface(gtk_widget_get_native(label))));
  settle();
  click(label);
  xdotool("windowfocus %lu", gdk_x11_surface_get_xid(surface()));
  settle();
}

void resize_window(int width, int height)
{
  xdotool("windowsize --sync %lu %d %d", gdk_x11_surface_get_xid(surface()), width, height);
  settle();
}

void click(void *widget)
{
  g_assert_nonnull(widget);
  click_at(widget, gtk_widget_get_width(widget) / 2.0, gtk_widget_get_height(widget) / 2.0);
}

void click_object(CaromId id)
{
  CaromVec at = on_canvas(position_in(player_state(window_player(window))->frame, id));
  click_at(find("canvas", 0), at.x, at.y);
}

/* ---- Looking --------------------------------------------------------------------------------- */

typedef bool (*Test)(GtkWidget *widget, const char *wanted);

static GtkWidget *search(GtkWidget *widget, Test test, const char *wanted, int *skip)
{
  if (!gtk_widget_get_mapped(widget))
    return NULL;
  GtkWidget *found = test(widget, wanted) && (*skip)-- == 0 ? widget : NULL;
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child && !found;
       child = gtk_widget_get_next_sibling(child))
    found = search(child, test, wanted, skip);
  return found;
}

static bool has_id(GtkWidget *widget, const char *id)
{
  return g_strcmp0(gtk_buildable_get_buildable_id(GTK_BUILDABLE(widget)), id) == 0;
}

static bool has_text(GtkWidget *widget, const char *text)
{
  if (GTK_IS_ENTRY(widget))
    return strstr(gtk_editable_get_text(GTK_EDITABLE(widget)), text);
  return GTK_IS_LABEL(widget) && strstr(gtk_label_get_text(GTK_LABEL(widget)), text);
}

void *find(const char *id, int index)
{
  GtkWidget *found = search(GTK_WIDGET(window), has_id, id, &index);
  if (!found)
    g_error("no \"%s\" is on screen", id);
  return found;
}

GtkWidget *find_text(const char *text)
{
  g_autoptr(GList) windows = gtk_window_list_toplevels();
  for (GList *each = windows; each; each = each->next)
    if (GTK_IS_DIALOG(each->data) && gtk_widget_get_mapped(each->data))
      return search(each->data, has_text, text, &(int){0});
  return search(GTK_WIDGET(window), has_text, text, &(int){0});
}

uint32_t color_at(void *widget, double x, double y)
{
  CaromVec at = on_surface(widget, x, y);
  XImage *image =
      XGetImage(gdk_x11_display_get_xdisplay(gdk_display_get_default()),
                gdk_x11_surface_get_xid(surface()), (int)at.x, (int)at.y, 1, 1, AllPlanes, ZPixmap);
  uint32_t color = XGetPixel(image, 0, 0) & 0xffffff;
  XDestroyImage(image);
  return color;
}

uint32_t color_in_world(double x, double y)
{
  CaromVec at = on_canvas((CaromVec){x, y});
  return color_at(find("canvas", 0), at.x, at.y);
}

bool is_mostly(int channel, uint32_t color)
{
  int levels[] = {(int)(color >> 16), (int)(color >> 8 & 0xff), (int)(color & 0xff)};
  return levels[channel] > MAX(levels[(channel + 1) % 3], levels[(channel + 2) % 3]) + 8;
}
