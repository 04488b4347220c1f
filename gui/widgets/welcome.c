#include "widgets/welcome.h"

#include "player/examples.h"

struct _Welcome {
  Panel parent;
  GtkFlowBox *cards;
  bool filled;
};

G_DEFINE_FINAL_TYPE(Welcome, welcome, VIEW_TYPE_PANEL)

static void draw_preview(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *frame)
{
  CaromCamera camera = {.width = width, .height = height};
  CaromVec low, high;
  carom_frame_bounds(frame, &low, &high);
  carom_camera_fit_box(&camera, low, high, 4);
  CaromStyle style = {.theme = widget_theme(GTK_WIDGET(area))};
  carom_paint(cr, frame, 1, &camera, &style);
}

static void make_preview(GTask *task, void *card, void *source, GCancellable *cancellable)
{
  g_task_return_pointer(task, examples_preview(source), (GDestroyNotify)carom_frame_unref);
}

static void on_preview(GObject *object, GAsyncResult *result, void *data)
{
  g_autoptr(GtkBuilder) card = data;
  CaromFrame *frame = g_task_propagate_pointer(G_TASK(result), NULL);
  if (!frame)
    return;

  g_autofree char *name =
      carom_printable(carom_scenario_info(carom_frame_info(frame)->scenario)->name);
  label_show(GTK_LABEL(gtk_builder_get_object(card, "name")), name);
  widget_set_label(gtk_builder_get_object(card, "button"), name);
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(gtk_builder_get_object(card, "picture")),
                                 draw_preview, frame, (GDestroyNotify)carom_frame_unref);
}

static void add_card(Welcome *self, RunSource *source)
{
  GtkBuilder *card = gtk_builder_new_from_resource(RESOURCE_PATH "example.ui");
  GtkWidget *button = GTK_WIDGET(gtk_builder_get_object(card, "button"));
  g_autofree char *file = g_filename_display_basename(source->path);
  g_autofree char *blurb = examples_blurb(source->path);
  label_show(GTK_LABEL(gtk_builder_get_object(card, "name")), file);
  label_show(GTK_LABEL(gtk_builder_get_object(card, "blurb")), blurb);
  gtk_actionable_set_action_target_value(GTK_ACTIONABLE(button),
                                         g_variant_new_bytestring(source->path));
  gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "win.open-path");
  gtk_flow_box_append(self->cards, button);
  gtk_widget_set_focusable(gtk_widget_get_parent(button), FALSE);

  g_autoptr(GTask) task = g_task_new(NULL, NULL, on_preview, card);
  g_task_set_task_data(task, source_ref(source), (GDestroyNotify)source_unref);
  g_task_run_in_thread(task, make_preview);
}

void welcome_fill(Welcome *self, const RunSource *source)
{
  if (self->filled)
    return;
  self->filled = true;
  g_auto(GStrv) paths = examples_list();
  for (char **path = paths; *path; path++) {
    g_autoptr(RunSource) example = source_for_file(source, *path);
    add_card(self, example);
  }
}

static void welcome_class_init(WelcomeClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class, RESOURCE_PATH "welcome.ui");
  gtk_widget_class_bind_template_child(widget_class, Welcome, cards);
}

static void welcome_init(Welcome *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
