/* The `where` of an expectation or an ending. */
#include "scenario/reader.h"

#define FIELD_KEYS                                                                                 \
  "id", "a", "b", "source", "target", "credit", "agent" /* in the order of ObjectField */

enum {
  HITS = CAROM_EVENT_HIT | CAROM_EVENT_BLOCKED,
  OF_PAIRS = CAROM_EVENT_BEGIN | CAROM_EVENT_END | CAROM_EVENT_REFUSED | CAROM_EVENT_SKIPPED,
  TYPED = CAROM_EVENT_SPAWN | CAROM_EVENT_DEATH | CAROM_EVENT_BECOME,
  OF_ONE = TYPED | CAROM_EVENT_DEFLECT | CAROM_EVENT_HEAL | CAROM_EVENT_NOTE | CAROM_EVENT_BEND,
};

/* A filter on a field that its events lack would count nothing, and so pass `is: 0` for ever. */
static bool check_fields(Value where, CaromEventKind events)
{
  static const struct {
    const char *key;
    uint32_t events;
  } fields[] = {
      {"id", OF_ONE},
      {"type", TYPED},
      {"a", OF_PAIRS},
      {"b", OF_PAIRS},
      {"source", HITS | CAROM_EVENT_DEATH | CAROM_EVENT_SPAWN | CAROM_EVENT_BEND},
      {"target", HITS},
      {"credit", HITS | CAROM_EVENT_DEATH},
      {"agent", CAROM_EVENT_DEATH | CAROM_EVENT_BECOME | CAROM_EVENT_HEAL},
      {"kind", HITS | CAROM_EVENT_DEATH},
      {"cause", CAROM_EVENT_DEATH | CAROM_EVENT_BEND},
      {"rule", HITS | OF_ONE | CAROM_EVENT_REFUSED | CAROM_EVENT_SKIPPED},
      {"by", HITS},
  };
  const char *keys[G_N_ELEMENTS(fields) + 1] = {NULL};
  size_t count = 0;

  for (size_t i = 0; i < G_N_ELEMENTS(fields); i++)
    if (fields[i].events & events)
      keys[count++] = fields[i].key;
  return value_has_keys(where, "a map such as {target: ship}", keys);
}

static CaromList read_words(Reader *reader, Value value, CaromRole role)
{
  size_t count = value_item_count(value);
  const char **words = model_alloc(reader->model, count * sizeof *words);

  if (value.node && count == 0)
    value_refuse(value, "a name or a list of names");
  for (size_t i = 0; value.node && i < count; i++) {
    Value word = value_item(value, i);

    if (value_text(word, &words[i])) {
      words[i] = model_text(reader->model, words[i]);
      if (role != CAROM_NO_ROLE)
        words_need(reader, role, words[i], word.node->spot);
    }
  }
  return (CaromList){words, count};
}

static uint32_t read_rule_number(Reader *reader, Value value)
{
  const char *name = NULL;
  int64_t number = 0;

  if (!value_text(value, &name))
    return 0;
  number = GPOINTER_TO_UINT(g_hash_table_lookup(reader->rule_numbers, name));
  if (number == 0 && g_ascii_isdigit(name[0])) {
    value_integer(value, (NumberRange){1, (double)reader->rules_listed}, &number);
  } else if (number == 0) {
    g_autoptr(GPtrArray) names = g_ptr_array_new();

    for (uint32_t rule = 1; rule <= reader->model->info.rule_count; rule++)
      if (carom_scenario_rule(reader->scenario, rule)->name)
        g_ptr_array_add(names, (char *)carom_scenario_rule(reader->scenario, rule)->name);
    report_unknown(value.report, value.node->spot, "rule", name, (const char *const *)names->pdata,
                   names->len);
  }
  return (uint32_t)number;
}

const EventFilter *read_filter(Reader *reader, Value where, CaromEventKind events)
{
  const char *const *objects = WORDS(FIELD_KEYS);

  if (!check_fields(where, events))
    return NULL;

  EventFilter *filter = model_alloc(reader->model, sizeof *filter);

  filter->events = events;
  filter->text = model_keep(reader->model, node_to_yaml(where.node), g_free);
  filter->kinds = read_words(reader, value_get(where, "kind"), CAROM_NEEDS_KIND);
  /* Plugins declare the causes of deaths, but not of bends. */
  filter->causes = read_words(reader, value_get(where, "cause"),
                              events == CAROM_EVENT_BEND ? CAROM_NO_ROLE : CAROM_NEEDS_CAUSE);
  bind_selector(&reader->binder, value_get(where, "type"), &filter->types);
  filter->rule = read_rule_number(reader, value_get(where, "rule"));
  filter->by = read_rule_number(reader, value_get(where, "by"));
  for (int field = 0; field < OBJECT_FIELDS; field++)
    read_who(reader, value_get(where, objects[field]), &filter->objects[field]);
  return filter;
}
