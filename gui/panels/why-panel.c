#include "panels/why-panel.h"

#include "player/question.h"
#include "run/words.h"
#include "widgets/rows.h"

enum { LONGEST_NAME = 24 }; /* that the list of topics shows, since it cannot wrap */

struct _WhyPanel {
  Panel parent;
  GtkDropDown *topic; /* the selected objects, and then each rule */
  GtkStack *stack;
  GtkLabel *title, *answer;
  GtkSpinner *spinner;
  GtkListBox *sentences;

  GSimpleAction *this_tick;
  CaromId selected[2]; /* as last seen */
  Question asked;
  GCancellable *asking;
};

G_DEFINE_FINAL_TYPE(WhyPanel, why_panel, VIEW_TYPE_PANEL)

static const char *heading_of(CaromSentenceKind kind)
{
  switch (kind) {
  case CAROM_SENTENCE_RULE:
    return "Rules";
  case CAROM_SENTENCE_EVENT:
    return "What happened";
  case CAROM_SENTENCE_CAUSE:
    return "Causes";
  default:
    return "Remarks";
  }
}

static TextRow *add_sentence(WhyPanel *self, const CaromSentence *sentence)
{
  if (sentence->tick >= 0)
    return rows_add(self->sentences, "win.seek", g_variant_new_int64(sentence->tick));
  if (sentence->rule)
    return rows_add(self->sentences, "win.show-rule", g_variant_new_uint32(sentence->rule));
  return rows_add(self->sentences, NULL, NULL);
}

/* The panel is narrow, and the user knows which folder the file is in. */
static char *without_folder(WhyPanel *self, const char *sentence)
{
  g_autofree char *folder = g_path_get_dirname(self->asked.state->source->path);
  g_autofree char *place = g_strconcat("(", folder, "/", NULL);
  GString *text = g_string_new(sentence);
  g_string_replace(text, place, "(", 0);
  return g_string_free(text, FALSE);
}

static void show_story(WhyPanel *self, const CaromStory *story)
{
  CaromSentenceKind section = CAROM_SENTENCE_ANSWER;
  const CaromSentence *sentence;
  label_show(self->answer, carom_story_sentence(story, 0)->text);
  for (size_t i = 1; (sentence = carom_story_sentence(story, i)); i++) {
    if (sentence->kind != section) {
      section = sentence->kind;
      TextRow *heading = rows_add(self->sentences, NULL, NULL);
      row_set(heading, NULL, heading_of(section), NULL);
      gtk_widget_add_css_class(GTK_WIDGET(heading), "section");
    }
    g_autofree char *text = without_folder(self, sentence->text);
    row_set(add_sentence(self, sentence), NULL, text, NULL);
  }
}

static void on_answered(GObject *object, GAsyncResult *result, void *data)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(CaromStory) story = question_finish(result, &error);
  if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return; /* and the panel may be gone */

  WhyPanel *self = data;
  gtk_spinner_stop(self->spinner);
  rows_clear(self->sentences);
  if (story) {
    show_story(self, story);
  } else {
    g_autofree char *message = carom_printable(error->message);
    label_show(self->answer, message);
  }
}

static void withdraw(WhyPanel *self)
{
  g_cancellable_cancel(self->asking);
  g_clear_object(&self->asking);
  g_clear_pointer(&self->asked.state, run_state_unref);
}

/* A reload keeps the rule that was chosen, and a new selection gives it up. */
static uint32_t choose_rule(WhyPanel *self, const RunState *state, bool new_scenario)
{
  guint chosen = gtk_drop_down_get_selected(self->topic);
  for (int i = 0; i < 2; i++) {
    chosen = state->details[i].ref.id && state->details[i].ref.id != self->selected[i] ? 0 : chosen;
    self->selected[i] = state->details[i].ref.id;
  }

  g_signal_handlers_block_by_func(self->topic, panel_refresh, self);
  if (new_scenario) {
    g_autoptr(GtkStringList) topics =
        gtk_string_list_new((const char *[]){"The selected objects", NULL});
    const CaromRuleInfo *rule;
    for (uint32_t number = 1; (rule = carom_scenario_rule(state->scenario, number)); number++) {
      g_autofree char *name = carom_printable(rule->name ? rule->name : rule->use);
      g_autofree char *start =
          g_utf8_substring(name, 0, MIN(g_utf8_strlen(name, -1), LONGEST_NAME));
      gtk_string_list_take(topics, g_strdup_printf("Rule %u: %s", number, start));
    }
    gtk_drop_down_set_model(self->topic, G_LIST_MODEL(topics));
  }
  chosen = carom_scenario_rule(state->scenario, chosen) ? chosen : 0;
  gtk_drop_down_set_selected(self->topic, chosen);
  g_signal_handlers_unblock_by_func(self->topic, panel_refresh, self);
  return chosen;
}

static void show_title(WhyPanel *self, const RunState *state, uint32_t rule)
{
  if (rule) {
    g_autofree char *reach = words_for_reach(carom_scenario_rule(state->scenario, rule));
    label_show(self->title, reach);
    return;
  }
  g_autofree char *first = words_for_object(&state->details[0].ref, state->scenario);
  g_autofree char *second = words_for_object(&state->details[1].ref, state->scenario);
  g_autofree char *both = g_strconcat(first, " and ", second, NULL);
  label_show(self->title, state->details[1].ref.id ? both : first);
}

static void why_panel_refresh(Panel *panel, RunState *state, bool new_scenario)
{
  WhyPanel *self = VIEW_WHY_PANEL(panel);
  Player *player = panel_player(self);
  g_autoptr(GVariant) this_tick = g_action_get_state(G_ACTION(self->this_tick));
  Question question = {state, state->details[0].ref.id, state->details[1].ref.id,
                       g_variant_get_boolean(this_tick) ? state->tick : CAROM_WHOLE_RUN,
                       choose_rule(self, state, new_scenario)};
  gtk_stack_set_visible_child_name(self->stack, question.first || question.rule ? "story" : "none");
  if (!question.first && !question.rule) {
    withdraw(self);
    return;
  }
  show_title(self, state, question.rule);

  /* An answer takes a replay, so it waits until time stands still unless it is of other things. */
  bool other = new_scenario || !self->asked.state || question.first != self->asked.first ||
               question.second != self->asked.second || question.rule != self->asked.rule;
  if (!other && (player_is_playing(player) || player_is_busy(player) ||
                 question_equal(&question, &self->asked)))
    return;
  if (other) {
    label_show(self->answer, NULL);
    rows_clear(self->sentences);
  }

  withdraw(self);
  self->asked = question;
  run_state_ref(state);
  self->asking = g_cancellable_new();
  gtk_spinner_start(self->spinner);
  question_ask(&question, self->asking, on_answered, self);
}

static void why_panel_dispose(GObject *object)
{
  withdraw(VIEW_WHY_PANEL(object));
  G_OBJECT_CLASS(why_panel_parent_class)->dispose(object);
}

static void why_panel_class_init(WhyPanelClass *class)
{
  G_OBJECT_CLASS(class)->dispose = why_panel_dispose;
  VIEW_PANEL_CLASS(class)->refresh = why_panel_refresh;

  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class, RESOURCE_PATH "why-panel.ui");
  gtk_widget_class_bind_template_child(widget_class, WhyPanel, topic);
  gtk_widget_class_bind_template_child(widget_class, WhyPanel, stack);
  gtk_widget_class_bind_template_child(widget_class, WhyPanel, title);
  gtk_widget_class_bind_template_child(widget_class, WhyPanel, answer);
  gtk_widget_class_bind_template_child(widget_class, WhyPanel, spinner);
  gtk_widget_class_bind_template_child(widget_class, WhyPanel, sentences);
}

static void why_panel_init(WhyPanel *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  self->this_tick = widget_add_toggle(GTK_WIDGET(self), "why", "this-tick");
  g_signal_connect_object(self->this_tick, "notify::state", G_CALLBACK(panel_refresh), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(self->topic, "notify::selected", G_CALLBACK(panel_refresh), self,
                          G_CONNECT_SWAPPED);
}
