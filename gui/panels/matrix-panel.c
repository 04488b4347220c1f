#include "panels/matrix-panel.h"

#include "panels/matrix-grid.h"
#include "widgets/rows.h"

struct _MatrixPanel {
  Panel parent;
  MatrixGrid *grid;
  GtkLabel *pair;
  GtkListBox *rules;
};

G_DEFINE_FINAL_TYPE(MatrixPanel, matrix_panel, VIEW_TYPE_PANEL)

static void on_chosen(MatrixPanel *self)
{
  const CaromScenario *scenario = player_state(panel_player(self))->scenario;
  GridPosition cell = matrix_grid_chosen(self->grid);
  g_autofree char *names = g_strconcat(carom_scenario_type(scenario, cell.row)->name, " and ",
                                       carom_scenario_type(scenario, cell.column)->name, NULL);
  g_autofree char *pair = carom_printable(names);
  label_show(self->pair, pair);

  g_autoptr(GArray) matches = carom_scenario_cell(scenario, cell.row, cell.column);
  rows_show_rules(self->rules, scenario, matches);
}

/* Lighting the cells costs time in a crowd, so it is done only while they are in view. */
static void on_shown_or_hidden(MatrixPanel *self)
{
  Player *player = panel_player(self);
  if (!player)
    return;
  ViewOptions options = *player_options(player);
  options.matrix = gtk_widget_get_mapped(GTK_WIDGET(self));
  player_set_options(player, &options);
}

static void matrix_panel_class_init(MatrixPanelClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  g_type_ensure(VIEW_TYPE_MATRIX_GRID);
  gtk_widget_class_set_template_from_resource(widget_class, RESOURCE_PATH "matrix-panel.ui");
  gtk_widget_class_bind_template_child(widget_class, MatrixPanel, grid);
  gtk_widget_class_bind_template_child(widget_class, MatrixPanel, pair);
  gtk_widget_class_bind_template_child(widget_class, MatrixPanel, rules);
  gtk_widget_class_bind_template_callback(widget_class, on_chosen);
  gtk_widget_class_bind_template_callback(widget_class, on_shown_or_hidden);
}

static void matrix_panel_init(MatrixPanel *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
