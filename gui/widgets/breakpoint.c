#include "widgets/breakpoint.h"

enum { NARROWEST = 480, LEAST_WIDE = 900 };
enum { PROP_NARROW = 1 };

struct _Breakpoint {
  GtkWidget parent;
  bool narrow;
  guint idle;
};

G_DEFINE_FINAL_TYPE(Breakpoint, breakpoint, GTK_TYPE_WIDGET)

bool breakpoint_is_narrow(Breakpoint *self)
{
  return self->narrow;
}

static bool has_little_width(Breakpoint *self)
{
  return gtk_widget_get_width(GTK_WIDGET(self)) < LEAST_WIDE;
}

static gboolean update(void *data)
{
  Breakpoint *self = data;
  self->idle = 0;
  self->narrow = has_little_width(self);
  g_object_notify(data, "narrow");
  return G_SOURCE_REMOVE;
}

static void breakpoint_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                               int *least, int *natural, int *least_baseline, int *baseline)
{
  gtk_widget_measure(gtk_widget_get_first_child(widget), orientation, -1, least, natural, NULL,
                     NULL);
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *least = VIEW_BREAKPOINT(widget)->narrow ? MAX(*least, NARROWEST) : NARROWEST;
  *natural = MAX(*natural, *least);
}

/* The layout may not change while it is being allocated, so for a frame the child is cut off. */
static void breakpoint_allocate(GtkWidget *widget, int width, int height, int baseline)
{
  Breakpoint *self = VIEW_BREAKPOINT(widget);
  GtkWidget *child = gtk_widget_get_first_child(widget);
  int least_width, least_height;
  gtk_widget_measure(child, GTK_ORIENTATION_HORIZONTAL, -1, &least_width, NULL, NULL, NULL);
  width = MAX(width, least_width);
  gtk_widget_measure(child, GTK_ORIENTATION_VERTICAL, width, &least_height, NULL, NULL, NULL);
  gtk_widget_allocate(child, width, MAX(height, least_height), -1, NULL);
  if (has_little_width(self) != self->narrow && !self->idle)
    self->idle = g_idle_add_full(G_PRIORITY_HIGH, update, self, NULL);
}

static void breakpoint_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  g_value_set_boolean(value, VIEW_BREAKPOINT(object)->narrow);
}

static void breakpoint_dispose(GObject *object)
{
  GtkWidget *child = gtk_widget_get_first_child(GTK_WIDGET(object));
  g_clear_pointer(&child, gtk_widget_unparent);
  g_clear_handle_id(&VIEW_BREAKPOINT(object)->idle, g_source_remove);
  G_OBJECT_CLASS(breakpoint_parent_class)->dispose(object);
}

static void breakpoint_class_init(BreakpointClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  object_class->get_property = breakpoint_get_property;
  object_class->dispose = breakpoint_dispose;
  g_object_class_install_property(
      object_class, PROP_NARROW,
      g_param_spec_boolean("narrow", NULL, NULL, FALSE, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS));
  GTK_WIDGET_CLASS(class)->measure = breakpoint_measure;
  GTK_WIDGET_CLASS(class)->size_allocate = breakpoint_allocate;
}

static void breakpoint_init(Breakpoint *self)
{
  gtk_widget_set_overflow(GTK_WIDGET(self), GTK_OVERFLOW_HIDDEN);
}
