#include "run/entry.h"

#include <string.h>

#include "run/refcount.h"

struct EntryFilter {
  uint32_t kinds;
  CaromId subject;
  GStrv words; /* case-folded */
  bool skips_ghost_deaths;
};

ObjectRef object_ref_from_world(const CaromWorld *world, CaromId id)
{
  CaromObject object;
  if (!id || !carom_world_object(world, id, &object))
    return (ObjectRef){.id = id};
  return (ObjectRef){id, g_intern_string(object.name), object.type, object.ghost};
}

static ObjectRef other_of(const CaromWorld *world, const CaromEvent *event)
{
  if (event->a)
    return object_ref_from_world(world, event->b);

  ObjectRef ref = object_ref_from_world(world, event->agent ? event->agent : event->source);
  if (!ref.type && event->pair)
    ref.type = carom_scenario_find_type(carom_world_scenario(world), event->pair->first.type);
  return ref;
}

static const char *word_of(const CaromEvent *event)
{
  if (event->cause)
    return event->cause;
  return event->hit_kind ? event->hit_kind : event->text;
}

HistoryEntry entry_from_event(const CaromWorld *world, const CaromEvent *event)
{
  CaromId subject = event->target ? event->target : event->id;
  const char *word = word_of(event);
  return (HistoryEntry){
      .kind = event->kind,
      .rule = event->rule,
      .by = event->by,
      .tick = event->tick,
      .subject = object_ref_from_world(world, event->a ? event->a : subject),
      .other = other_of(world, event),
      .part = event->target && event->id ? object_ref_from_world(world, event->id) : (ObjectRef){0},
      .word = word ? g_ref_string_new_intern(word) : NULL,
      .fatal_kind = event->kind == CAROM_EVENT_DEATH ? g_intern_string(event->hit_kind) : NULL,
      .within = event->within,
      .amount = event->amount,
      .asked = event->asked,
      .health = event->health,
  };
}

CaromEvent entry_to_event(const HistoryEntry *entry, const CaromScenario *scenario)
{
  const CaromTypeInfo *type = carom_scenario_type(scenario, entry->subject.type);
  const char *word = entry->word ? entry->word : "";
  bool has_agent = entry->kind & (CAROM_EVENT_BECOME | CAROM_EVENT_HEAL) ||
                   (entry->kind == CAROM_EVENT_DEATH && !entry->fatal_kind);
  return (CaromEvent){
      .kind = entry->kind,
      .rule = entry->rule,
      .by = entry->by,
      .tick = entry->tick,
      .id = entry->kind & (CAROM_EVENT_HIT | CAROM_EVENT_BLOCKED) ? entry->part.id
                                                                  : entry->subject.id,
      .a = entry->subject.id,
      .b = entry->other.id,
      .source = has_agent ? 0 : entry->other.id,
      .agent = has_agent ? entry->other.id : 0,
      .target = entry->subject.id,
      .type = type ? type->name : "object",
      .cause = entry->kind == CAROM_EVENT_BEND ? entry->word : word,
      .hit_kind = entry->kind == CAROM_EVENT_DEATH ? entry->fatal_kind : word,
      .text = word,
      .within = entry->within,
      .asked = entry->asked,
      .amount = entry->amount,
      .health = entry->health,
  };
}

HistoryEntry entry_copy(const HistoryEntry *entry)
{
  if (entry->word)
    g_ref_string_acquire(entry->word);
  return *entry;
}

void entry_clear(HistoryEntry *entry)
{
  g_clear_pointer(&entry->word, g_ref_string_release);
}

EntryFilter *filter_new(uint32_t kinds, CaromId subject, const char *text)
{
  g_autofree char *folded = g_utf8_casefold(text ? text : "", -1);
  EntryFilter *filter = refcount_alloc(sizeof(EntryFilter));
  *filter = (EntryFilter){kinds, subject, g_strsplit_set(folded, " ,;:()", -1)};
  return filter;
}

EntryFilter *filter_ref(EntryFilter *filter)
{
  return refcount_acquire(filter);
}

static void filter_clear(void *filter)
{
  g_strfreev(((EntryFilter *)filter)->words);
}

void filter_unref(EntryFilter *filter)
{
  refcount_release(filter, filter_clear);
}

void filter_skip_ghost_deaths(EntryFilter *filter)
{
  filter->skips_ghost_deaths = true;
}

static bool text_has(const char *text, const char *word)
{
  if (!text)
    return false;
  if (g_str_is_ascii(text)) {
    size_t length = strlen(word);
    while (*text && g_ascii_strncasecmp(text, word, length) != 0)
      text++;
    return *text != '\0';
  }
  g_autofree char *valid = g_utf8_make_valid(text, -1);
  g_autofree char *folded = g_utf8_casefold(valid, -1);
  return strstr(folded, word) != NULL;
}

static bool object_ref_has(const ObjectRef *ref, const char *word, const CaromScenario *scenario)
{
  return text_has(ref->name, word) ||
         (ref->type && text_has(carom_scenario_type(scenario, ref->type)->name, word));
}

static bool rule_has(uint32_t number, const char *word, const CaromScenario *scenario)
{
  const CaromRuleInfo *rule = number ? carom_scenario_rule(scenario, number) : NULL;
  return rule && (text_has(rule->name, word) || text_has(rule->use, word));
}

/* Whether a word begins one of those in which the list tells an entry of this kind. Wording each
 * entry afresh would take seconds in a long run. */
static bool wording_has(const HistoryEntry *entry, const char *word)
{
  static const struct {
    uint32_t kinds;
    const char *words;
  } wordings[] = {
      {CAROM_EVENT_ALL, " under rule object"},
      {CAROM_EVENT_SPAWN, " was spawned added by as a ghost"},
      {CAROM_EVENT_BEGIN | CAROM_EVENT_REFUSED, " and touched came within"},
      {CAROM_EVENT_REFUSED, " but refused the contact"},
      {CAROM_EVENT_END, " the contact within between and ended"},
      {CAROM_EVENT_HIT | CAROM_EVENT_BLOCKED, " something hit of for an infinite amount"},
      {CAROM_EVENT_HIT, " leaving health had lowered raised it from"},
      {CAROM_EVENT_BLOCKED, " tried to but blocked it"},
      {CAROM_EVENT_DEATH, " died of damage from something because at the end its lifetime world "
                          "and was removed with parent by script or game"},
      {CAROM_EVENT_SKIPPED,
       " did not run for and because its of failed it needs that them to be neither one does"},
      {CAROM_EVENT_DEFLECT, " was deflected bounced off the world's edge"},
      {CAROM_EVENT_BECOME, " became having been because of"},
      {CAROM_EVENT_HEAL, " was healed by to health because of"},
      {CAROM_EVENT_BEND,
       " was by up onto kept to the ground on from inside changed course because of"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(wordings); i++)
    for (const char *at = wordings[i].words;
         wordings[i].kinds & entry->kind && (at = strstr(at + 1, word));)
      if (at[-1] == ' ')
        return true;
  return false;
}

/* A number that is no id, as the list shows it: rounded, or in a condition or a note. */
static bool is_shown_number(const HistoryEntry *entry, const char *before, const char *word,
                            const CaromScenario *scenario)
{
  const CaromRuleInfo *rule = carom_scenario_rule(scenario, entry->rule);
  if (entry->kind & (CAROM_EVENT_SKIPPED | CAROM_EVENT_NOTE) &&
      (text_has(entry->word, word) || (rule && text_has(rule->chance_formula, word))))
    return true;

  const struct {
    const char *before;
    double number;
  } numbers[] = {{"rule", entry->rule},     {"rule", entry->by},
                 {"for", entry->amount},    {"by", entry->amount},
                 {"from", entry->asked},    {"health", entry->health},
                 {"within", entry->within}, {"of", rule ? rule->chance : 1}};
  char *end;
  double number = g_ascii_strtod(word, &end);
  for (size_t i = 0; !*end && i < G_N_ELEMENTS(numbers); i++)
    if (g_str_equal(before, numbers[i].before) && ABS(numbers[i].number - number) < 0.0051)
      return true;
  return false;
}

static bool entry_has(const HistoryEntry *entry, const char *word, const CaromScenario *scenario)
{
  guint64 id;
  if (g_ascii_string_to_unsigned(word + (*word == '#'), 10, 1, G_MAXUINT64, &id, NULL))
    return entry->subject.id == id || entry->other.id == id || (id && entry->part.id == id);
  return text_has(carom_event_kind_name(entry->kind), word) || text_has(entry->word, word) ||
         object_ref_has(&entry->subject, word, scenario) ||
         object_ref_has(&entry->other, word, scenario) || rule_has(entry->rule, word, scenario) ||
         rule_has(entry->by, word, scenario) || text_has(entry->fatal_kind, word) ||
         object_ref_has(&entry->part, word, scenario) || wording_has(entry, word);
}

/* "brute died" is not said of an arrow that died because of a brute. */
static bool is_said_of_other(const HistoryEntry *entry, const char *word, const char *next,
                             const CaromScenario *scenario)
{
  return next && g_strv_contains((const char *[]){"died", "became", NULL}, next) &&
         object_ref_has(&entry->other, word, scenario) &&
         !object_ref_has(&entry->subject, word, scenario) &&
         !(entry->kind == CAROM_EVENT_BECOME && text_has(entry->word, word));
}

bool filter_wants(const EntryFilter *filter, const HistoryEntry *entry,
                  const CaromScenario *scenario)
{
  if (!filter || !(filter->kinds & entry->kind))
    return false;
  if (filter->subject && filter->subject != entry->subject.id)
    return false;
  if (filter->skips_ghost_deaths && entry->kind == CAROM_EVENT_DEATH && entry->subject.ghost)
    return false;
  for (char **word = filter->words; *word; word++) {
    if (!**word || (word > filter->words && is_shown_number(entry, word[-1], *word, scenario)))
      continue;
    if (!entry_has(entry, *word, scenario) || is_said_of_other(entry, *word, word[1], scenario))
      return false;
  }
  return true;
}
