#include "explain/event-text.h"

#include <carom/carom.h>
#include <math.h>

char *text_for_number(double number)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  if (fabs(number) < 1)
    number = g_ascii_strtod(g_ascii_formatd(text, sizeof text, "%.3g", number), NULL);
  else if (fabs(number) < 1e12)
    number = round(number * 100) / 100;
  return g_strdup(carom_format_number(text, number));
}

char *text_for_object(const char *name, const char *type, CaromId id)
{
  return name ? g_strdup(name)
              : g_strdup_printf("%s #%" G_GUINT64_FORMAT, type ? type : "object", id);
}

char *text_for_rule(const CaromScenario *scenario, uint32_t number, CaromWording wording)
{
  const CaromRuleInfo *rule = carom_scenario_rule(scenario, number);

  if (!rule)
    return g_strdup("a rule");
  if (wording == CAROM_WORDING_BRIEF)
    return g_strdup(rule->name ? rule->name : rule->use);
  if (wording == CAROM_WORDING_LINES)
    return g_strdup_printf("rule %u (%s)", number, rule->name ? rule->name : rule->use);

  g_autofree char *file = g_path_get_basename(rule->place.file);
  g_autofree char *name = rule->name ? g_strdup_printf(" \"%s\"", rule->name) : g_strdup("");

  return g_strdup_printf("rule %u%s (%s, %s:%u)", number, name, rule->use, file, rule->place.line);
}

char *text_for_failed_condition(const char *condition)
{
  static const char *const opposites[][2] = {
      {"they are teammates", "they are not teammates, and it needs them to be"},
      {"they are not teammates", "they are teammates, and it needs them not to be"},
      {"one owns the other", "neither owns the other, and it needs one to"},
      {"neither owns the other", "one owns the other, and it needs that neither does"},
  };

  for (size_t i = 0; i < G_N_ELEMENTS(opposites); i++)
    if (g_str_equal(condition, opposites[i][0]))
      return g_strdup(opposites[i][1]);
  return g_strdup_printf("it needs %s%s", g_str_has_prefix(condition, "the ") ? "that " : "",
                         condition);
}

/* ---- The parts of a sentence ----------------------------------------------------------------- */

typedef struct {
  const CaromScenario *scenario;
  CaromWording wording;
  CaromObjectLookup lookup;
  void *data;
  GString *text;
  GPtrArray *parts; /* freed at the end */
} EventSentence;

static const char *keep(EventSentence *self, char *part)
{
  g_ptr_array_add(self->parts, part);
  return part;
}

G_GNUC_PRINTF(2, 3) static void say(EventSentence *self, const char *format, ...)
{
  va_list arguments;

  va_start(arguments, format);
  g_autofree char *words = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  g_string_append(self->text, keep(self, carom_printable(words)));
}

static void next_clause(EventSentence *self, const char *separator)
{
  g_string_append(self->text, self->wording == CAROM_WORDING_LINES ? "\n" : separator);
}

static CaromObject look_up(const EventSentence *self, CaromId id)
{
  CaromObject object = {0};

  return self->lookup && self->lookup(id, &object, self->data) ? object : (CaromObject){0};
}

static const char *who(EventSentence *self, CaromId id)
{
  CaromObject object = look_up(self, id);
  const CaromTypeInfo *type = carom_scenario_type(self->scenario, object.type);

  return keep(self, text_for_object(object.name, type ? type->name : NULL, id));
}

static const char *number(EventSentence *self, double value)
{
  return keep(self, text_for_number(value));
}

static const char *amount(EventSentence *self, double value)
{
  return isinf(value) ? "an infinite amount" : number(self, value);
}

static const char *rule(EventSentence *self, uint32_t which)
{
  return keep(self, text_for_rule(self->scenario, which, self->wording));
}

/* "red's missile #4" */
static void say_source(EventSentence *self, const CaromEvent *event)
{
  if (event->source && event->credit && event->credit != event->source)
    say(self, "%s's ", who(self, event->credit));
  say(self, "%s", event->source ? who(self, event->source) : "something");
}

static void say_point(EventSentence *self, const char *lead, CaromVec point)
{
  if (self->wording == CAROM_WORDING_FULL)
    say(self, "%s (%s, %s)", lead, number(self, point.x), number(self, point.y));
}

static void say_under(EventSentence *self, const CaromEvent *event)
{
  if (!event->rule || self->wording == CAROM_WORDING_BRIEF)
    return;
  next_clause(self, ", ");
  say(self, "under %s", rule(self, event->rule));
}

static void say_agent(EventSentence *self, const CaromEvent *event)
{
  if (!event->agent)
    return;
  next_clause(self, ", ");
  say(self, "because of %s", who(self, event->agent));
}

/* ---- Each kind ------------------------------------------------------------------------------- */

static void say_spawn(EventSentence *self, const CaromEvent *event)
{
  CaromObject object = look_up(self, event->id);

  say(self, "%s", who(self, event->id));
  if (object.name && self->wording == CAROM_WORDING_FULL)
    say(self, " (%s #%" G_GUINT64_FORMAT ")", event->type, event->id);
  say(self, " was %s", event->rule ? "spawned" : "added");
  if (event->source)
    say(self, " by %s", who(self, event->source));
  say_point(self, " at", event->at);
  if (object.ghost)
    say(self, " as a ghost");
  if (object.owner && object.owner != event->source) {
    next_clause(self, ", ");
    say(self, "owned by %s", who(self, object.owner));
  }
  say_under(self, event);
}

static void say_hit(EventSentence *self, const CaromEvent *event)
{
  bool blocked = event->kind == CAROM_EVENT_BLOCKED;

  say_source(self, event);
  say(self, " %shit ", blocked ? "tried to " : "");
  if (event->id)
    say(self, "%s of ", who(self, event->id));
  say(self, "%s for %s", who(self, event->target), amount(self, event->amount));
  if (self->wording == CAROM_WORDING_FULL)
    say(self, " (%s)", event->hit_kind);
  if (!blocked) {
    next_clause(self, ", ");
    say(self, "leaving health %s", number(self, event->health));
  }
  say_under(self, event);
  if (blocked) {
    next_clause(self, ", ");
    say(self, "but %s blocked it", rule(self, event->by));
  } else if (event->by && event->amount != event->asked) {
    next_clause(self, "; ");
    say(self, "%s had %s it from %s", rule(self, event->by),
        event->amount < event->asked ? "lowered" : "raised", amount(self, event->asked));
  }
}

static void say_death(EventSentence *self, const CaromEvent *event)
{
  const char *own_cause = event->rule ? "" : event->cause;

  if (event->hit_kind) {
    say(self, "died");
    next_clause(self, " ");
    say(self, "of damage (%s) from ", event->hit_kind);
    say_source(self, event);
  } else if (g_str_equal(own_cause, "expired")) {
    say(self, "expired");
    next_clause(self, ", ");
    say(self, "at the end of its lifetime");
  } else if (g_str_equal(own_cause, "left")) {
    say(self, "left the world, and was removed");
  } else if (g_str_equal(event->cause, "orphaned")) {
    say(self, "died with its parent");
  } else if (g_str_equal(own_cause, "killed")) {
    say(self, "was killed by the script or the game");
  } else {
    say(self, "died (%s)", event->cause);
  }
  say_agent(self, event);
  say_under(self, event);
}

/* It goes by the type that it had. */
static void say_become(EventSentence *self, const CaromEvent *event)
{
  const char *name = look_up(self, event->id).name;

  say(self, "%s became %s", keep(self, text_for_object(name, event->text, event->id)), event->type);
  if (name) {
    next_clause(self, ", ");
    say(self, "having been %s", event->text);
  }
  say_agent(self, event);
  say_under(self, event);
}

static void say_meeting(EventSentence *self, const CaromEvent *event)
{
  say(self, "%s and %s ", who(self, event->a), who(self, event->b));
  if (event->within == 0)
    say(self, "touched");
  else
    say(self, "came within %s", number(self, event->within));
  if (event->kind == CAROM_EVENT_REFUSED) {
    next_clause(self, ", ");
    say(self, "but %s refused the contact", rule(self, event->rule));
  }
}

static void say_end(EventSentence *self, const CaromEvent *event)
{
  say(self, "the contact");
  if (event->within > 0)
    say(self, " within %s", number(self, event->within));
  say(self, " between %s and %s ended", who(self, event->a), who(self, event->b));
}

static void say_skipped(EventSentence *self, const CaromEvent *event)
{
  const CaromRuleInfo *info = carom_scenario_rule(self->scenario, event->rule);

  say(self, "%s did not run for %s and %s", rule(self, event->rule), who(self, event->a),
      who(self, event->b));
  next_clause(self, ", ");
  if (info && g_str_equal(event->text, "chance"))
    say(self, "because its chance of %s failed",
        info->chance_formula ? info->chance_formula : number(self, info->chance));
  else
    say(self, "because %s", keep(self, text_for_failed_condition(event->text)));
}

/* Where room is short, the note itself comes before its rule. */
static void say_note(EventSentence *self, const CaromEvent *event)
{
  if (self->wording == CAROM_WORDING_FULL) {
    say(self, "%s noted of %s: \"%s\"", rule(self, event->rule), who(self, event->id), event->text);
    return;
  }
  if (event->id)
    say(self, "%s: ", who(self, event->id));
  say(self, "%s", event->text);
  say_under(self, event);
}

static void say_bend(EventSentence *self, const CaromEvent *event)
{
  static const struct {
    const char *cause, *what, *link;
  } known[] = {
      {"stopped", "was stopped", "by"},        {"shoved", "was shoved", "by"},
      {"crushed", "was crushed", "by"},        {"stepped", "stepped up", "onto"},
      {"snapped", "kept to the ground", "on"}, {"freed", "was freed", "from inside"},
  };
  const char *what = "changed course", *link = "because of";

  if (event->cause)
    what = keep(self, g_strdup_printf("changed course (%s)", event->cause));
  for (size_t i = 0; i < G_N_ELEMENTS(known); i++)
    if (g_strcmp0(event->cause, known[i].cause) == 0) {
      what = known[i].what;
      link = known[i].link;
    }

  say(self, "%s %s", who(self, event->id), what);
  if (event->source)
    say(self, " %s %s", link, who(self, event->source));
  say_point(self, " at", event->at);
  if (event->velocity.x != 0 || event->velocity.y != 0)
    say_point(self, ", going on with a motion of", event->velocity);
  say_under(self, event);
}

static void say_event(EventSentence *self, const CaromEvent *event)
{
  switch (event->kind) {
  case CAROM_EVENT_SPAWN:
    say_spawn(self, event);
    return;
  case CAROM_EVENT_BEGIN:
  case CAROM_EVENT_REFUSED:
    say_meeting(self, event);
    return;
  case CAROM_EVENT_END:
    say_end(self, event);
    return;
  case CAROM_EVENT_HIT:
  case CAROM_EVENT_BLOCKED:
    say_hit(self, event);
    return;
  case CAROM_EVENT_DEATH:
    say(self, "%s ", who(self, event->id));
    say_death(self, event);
    return;
  case CAROM_EVENT_SKIPPED:
    say_skipped(self, event);
    return;
  case CAROM_EVENT_BEND:
    say_bend(self, event);
    return;
  case CAROM_EVENT_DEFLECT:
    say(self, "%s %s", who(self, event->id),
        event->rule ? "was deflected" : "bounced off the world's edge");
    say_point(self, " at", event->at);
    say_point(self, ", to a velocity of", event->velocity);
    say_under(self, event);
    return;
  case CAROM_EVENT_BECOME:
    say_become(self, event);
    return;
  case CAROM_EVENT_HEAL:
    say(self, "%s was healed by %s", who(self, event->id), number(self, event->amount));
    next_clause(self, ", ");
    say(self, "to health %s", number(self, event->health));
    say_agent(self, event);
    say_under(self, event);
    return;
  case CAROM_EVENT_NOTE:
    say_note(self, event);
    return;
  }
}

static char *compose(EventSentence self, void (*func)(EventSentence *, const CaromEvent *),
                     const CaromEvent *event)
{
  self.text = g_string_new(NULL);
  self.parts = g_ptr_array_new_with_free_func(g_free);
  func(&self, event);
  g_ptr_array_unref(self.parts);
  return g_string_free(self.text, FALSE);
}

char *text_for_death(const CaromEvent *death, const CaromScenario *scenario,
                     CaromObjectLookup lookup, void *data)
{
  return compose((EventSentence){scenario, CAROM_WORDING_FULL, lookup, data}, say_death, death);
}

char *carom_event_text(const CaromEvent *event, const CaromScenario *scenario, CaromWording wording,
                       CaromObjectLookup lookup, void *data)
{
  return compose((EventSentence){scenario, wording, lookup, data}, say_event, event);
}
