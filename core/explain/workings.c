#include "explain/workings.h"

#include "explain/event-text.h"

#include <math.h>

static char *text_for_value(double value)
{
  return isinf(value) ? g_strdup(value > 0 ? "infinite" : "-infinite") : text_for_number(value);
}

static char *describe(const CaromWorking *working)
{
  g_autofree char *result = text_for_value(working->result);
  g_autofree char *value = text_for_value(working->value);
  bool is_test = g_str_equal(working->key, "if");
  bool is_number = !working->working[strspn(working->working, "-.0123456789")];
  GString *text = g_string_new(NULL);

  g_string_printf(text, "%s: %s", working->key, working->formula);
  if (!is_number && !g_str_equal(working->working, working->formula))
    g_string_append_printf(text, is_test ? ", that is %s" : " = %s", working->working);
  if (is_test)
    g_string_append(text, working->value != 0 ? ", which holds" : ", which fails");
  else
    g_string_append_printf(text, " = %s", result);
  if (!g_str_equal(result, value))
    g_string_append_printf(text, ", taken as %s", value);
  return g_strdelimit(g_string_free(text, FALSE), "\n\t", ' ');
}

static Working *place_for(GArray *latest, const CaromWorking *working)
{
  for (guint i = 0; i < latest->len; i++)
    if (g_array_index(latest, Working, i).formula == working->formula)
      return &g_array_index(latest, Working, i);
  g_array_set_size(latest, latest->len + 1);
  return &g_array_index(latest, Working, latest->len - 1);
}

static void hear(const CaromWorld *world G_GNUC_UNUSED, const CaromWorking *working, void *data)
{
  Workings *workings = data;
  CaromId partner = workings->partner;

  if (working->tick > workings->last_tick ||
      (partner && working->self != partner && working->other != partner))
    return;

  Working *place = place_for(workings->latest, working);

  g_free(place->text);
  *place = (Working){working->tick,  working->rule,    working->self,
                     working->other, working->formula, describe(working)};
}

static void clear_working(void *working)
{
  g_free(((Working *)working)->text);
}

void workings_watch(Workings *workings, CaromWorld *world, CaromId id, CaromId partner,
                    int64_t last_tick)
{
  *workings = (Workings){g_array_new(FALSE, TRUE, sizeof(Working)), partner, last_tick};
  g_array_set_clear_func(workings->latest, clear_working);
  carom_world_watch_formulas(world, id, hear, workings);
}

void workings_clear(Workings *workings)
{
  g_clear_pointer(&workings->latest, g_array_unref);
}

static bool is_party(const CaromEvent *event, CaromId id)
{
  return id == event->id || id == event->a || id == event->b || id == event->source ||
         id == event->target;
}

static bool is_behind(const Working *working, const CaromEvent *event)
{
  return working->tick == event->tick &&
         (working->rule == event->rule || working->rule == event->by) &&
         is_party(event, working->self) && (!working->other || is_party(event, working->other)) &&
         !(working->told && event->kind == CAROM_EVENT_DEATH);
}

char *workings_behind(Workings *workings, const CaromEvent *event)
{
  GString *text = g_string_new(NULL);

  for (guint i = 0; workings->latest && i < workings->latest->len; i++) {
    Working *working = &g_array_index(workings->latest, Working, i);

    if (is_behind(working, event)) {
      g_string_append_printf(text, " [%s]", working->text);
      working->told = true;
    }
  }
  return g_string_free(text, FALSE);
}
