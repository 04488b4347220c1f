#include "run/words.h"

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

char *words_for_rule(uint32_t rule, const CaromScenario *scenario)
{
  const CaromRuleInfo *info = carom_scenario_rule(scenario, rule);
  return say("rule %u, %s", rule, info->name ? info->name : info->use);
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
  if (rule->chance < 1)
    g_string_append_printf(text, ", chance %s", chance);
  return say("%s", text->str);
}

char *words_for_entry(const HistoryEntry *entry, const CaromScenario *scenario)
{
  g_autofree char *subject = words_for_object(&entry->subject, scenario);
  g_autofree char *other = words_for_object(&entry->other, scenario);
  g_autofree char *amount = words_for_number(entry->amount);
  const char *hitter = entry->other.id ? other : "something";

  switch (entry->kind) {
  case CAROM_EVENT_SPAWN:
    return g_strdup_printf("%s appeared", subject);
  case CAROM_EVENT_BEGIN:
    return g_strdup_printf("%s met %s", subject, other);
  case CAROM_EVENT_END:
    return g_strdup_printf("%s and %s parted", subject, other);
  case CAROM_EVENT_HIT:
    return g_strdup_printf("%s hit %s for %s", hitter, subject, amount);
  case CAROM_EVENT_BLOCKED:
    return g_strdup_printf("%s blocked %s from %s", subject, amount, hitter);
  case CAROM_EVENT_DEATH:
    return g_strdup_printf("%s died", subject);
  case CAROM_EVENT_REFUSED:
    return g_strdup_printf("%s passed through %s", subject, other);
  case CAROM_EVENT_SKIPPED:
    return g_strdup_printf("a rule skipped %s and %s", subject, other);
  case CAROM_EVENT_DEFLECT:
    return g_strdup_printf("%s changed course", subject);
  case CAROM_EVENT_BECOME:
    return g_strdup_printf("%s changed type", subject);
  case CAROM_EVENT_HEAL:
    return g_strdup_printf("%s healed by %s", subject, amount);
  case CAROM_EVENT_NOTE:
    return say("%s", entry->word ? entry->word : "");
  }
  return g_strdup(carom_event_kind_name(entry->kind));
}

static void add_clause(GString *text, const char *lead, const char *words)
{
  enum { LINE_BYTES = 48 };
  const char *newline = strrchr(text->str, '\n');
  size_t length = strlen(newline ? newline : text->str) + strlen(lead) + strlen(words);
  if (text->len > 0)
    g_string_append(text, length > LINE_BYTES ? "\n" : " · ");
  g_string_append_printf(text, "%s%s", lead, words);
}

static void add_rule(GString *text, const char *lead, uint32_t rule, const CaromScenario *scenario)
{
  g_autofree char *words = rule ? words_for_rule(rule, scenario) : NULL;
  if (words)
    add_clause(text, lead, words);
}

static void add_number(GString *text, const char *lead, double number)
{
  g_autofree char *words = words_for_number(number);
  add_clause(text, lead, words);
}

char *words_for_entry_detail(const HistoryEntry *entry, const CaromScenario *scenario)
{
  bool is_hit = entry->kind & (CAROM_EVENT_HIT | CAROM_EVENT_BLOCKED);
  GString *text = g_string_new(NULL);
  if (entry->kind == CAROM_EVENT_BLOCKED)
    add_rule(text, "blocked by ", entry->by, scenario);
  if (entry->word && !is_hit && entry->kind != CAROM_EVENT_NOTE) {
    g_autofree char *word = carom_printable(entry->word);
    const char *lead = entry->kind == CAROM_EVENT_DEATH ? "cause: " : "";
    add_clause(text, entry->kind == CAROM_EVENT_BECOME ? "was " : lead, word);
  }
  if (entry->kind == CAROM_EVENT_DEATH && entry->other.id) {
    g_autofree char *killer = words_for_object(&entry->other, scenario);
    add_clause(text, "from ", killer);
  }
  add_rule(text, is_hit ? "dealt by " : "by ", entry->rule, scenario);
  if (entry->kind == CAROM_EVENT_HIT && entry->by) {
    add_number(text, "asked ", entry->asked);
    add_rule(text, "changed by ", entry->by, scenario);
  }
  if (entry->kind & (CAROM_EVENT_HIT | CAROM_EVENT_HEAL))
    add_number(text, "health now ", entry->health);
  return g_string_free(text, FALSE);
}
