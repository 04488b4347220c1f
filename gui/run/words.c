#include "run/words.h"

#include <carom/explain.h>
#include <inttypes.h>
#include <math.h>
#include <string.h>

G_GNUC_PRINTF(1, 2) static char *say(const char *format, ...)
{
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *text = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  return carom_printable(text);
}

char *words_for_number(double number)
{
  char text[CAROM_NUMBER_SIZE];
  if (fabs(number) >= 1e6)
    number = round(number);
  if (number == floor(number))
    return g_strdup(carom_format_number(text, number));
  return g_strdup(g_ascii_formatd(text, sizeof text, "%.6g", number));
}

static const char *type_name(const ObjectRef *ref, const CaromScenario *scenario)
{
  return ref->type ? carom_scenario_type(scenario, ref->type)->name : "object";
}

char *words_for_object(const ObjectRef *ref, const CaromScenario *scenario)
{
  if (ref->name)
    return say("%s", ref->name);
  return say("%s #%" PRIu64, type_name(ref, scenario), ref->id);
}

char *words_for_reach(const CaromRuleInfo *rule)
{
  g_autoptr(GString) text = g_string_new(NULL);
  bool mutual = rule->both_ways || (rule->plugin->forms & CAROM_MUTUAL);
  if (rule->second)
    g_string_printf(text, "%s %s %s", rule->first, mutual ? "↔" : "→", rule->second);
  else
    g_string_printf(text, "for %s", rule->first);

  g_autofree char *within = words_for_number(rule->within);
  g_autofree char *chance = words_for_number(rule->chance);
  if (rule->within > 0)
    g_string_append_printf(text, ", within %s", within);
  if (rule->condition)
    g_string_append_printf(text, ", if %s", rule->condition);
  if (rule->chance < 1 || rule->chance_formula)
    g_string_append_printf(text, ", chance %s",
                           rule->chance_formula ? rule->chance_formula : chance);
  return say("%s", text->str);
}

static gboolean look_up(CaromId id, CaromObject *object, void *data)
{
  const HistoryEntry *entry = data;
  const ObjectRef *ref = id == entry->subject.id ? &entry->subject
                         : id == entry->part.id  ? &entry->part
                                                 : &entry->other;
  *object = (CaromObject){.name = ref->name, .type = ref->type, .ghost = ref->ghost};
  return id == ref->id;
}

/* So that most rows of a list take two lines. It frees the text. */
static char *join_short_lines(char *text)
{
  enum { LINE_BYTES = 52 };
  g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
  GString *joined = g_string_new(lines[0]);
  for (size_t i = 1, start = 0; lines[0] && lines[i]; i++) {
    bool fits = joined->len - start + strlen(", ") + strlen(lines[i]) <= LINE_BYTES;
    start = fits ? start : joined->len + 1;
    g_string_append_printf(joined, "%s%s", fits ? ", " : "\n", lines[i]);
  }
  g_free(text);
  return g_string_free(joined, FALSE);
}

GStrv words_for_entry(const HistoryEntry *entry, const CaromScenario *scenario)
{
  CaromEvent event = entry_to_event(entry, scenario);
  g_autofree char *text =
      carom_event_text(&event, scenario, CAROM_WORDING_LINES, look_up, (void *)entry);
  GStrv words = g_strsplit(text, "\n", 2);
  if (words[0] && words[1])
    words[1] = join_short_lines(words[1]);
  return words;
}
