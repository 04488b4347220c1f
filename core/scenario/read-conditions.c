/* A rule's `if` and `chance`. */
#include "scenario/reader.h"

typedef struct {
  Reader *reader;
  bool paired; /* the rule is under `between` */
  ARRAY(Condition) conditions;
} Gate;

G_GNUC_PRINTF(3, 4) static void add(Gate *gate, Condition condition, const char *format, ...)
{
  va_list arguments;

  va_start(arguments, format);

  g_autofree char *text = g_strdup_vprintf(format, arguments);

  va_end(arguments);
  condition.text = model_text(gate->reader->model, text);
  array_push(&gate->conditions, condition);
}

static const char *whose(const Gate *gate, bool second)
{
  if (gate->paired)
    return second ? "the second's" : "the first's";
  return second ? "the source's" : "the subject's";
}

static void read_relations(Gate *gate, Value map)
{
  int other = 0;
  bool owns = false;

  if (value_choice(value_get(map, "team"), WORDS("same", "other"), &other))
    add(gate, (Condition){IF_TEAMMATES, .negated = other}, "they are %steammates",
        other ? "not " : "");
  if (value_bool(value_get(map, "owner"), &owns))
    add(gate, (Condition){IF_OWNER, .negated = !owns}, "%s owns the other",
        owns ? "one" : "neither");
}

static void read_sides(Gate *gate, Value map)
{
  static const char *const names[] = {"top", "bottom", "left", "right", NULL};
  Value value = value_get(map, "side");
  Condition condition = {IF_SIDE};
  g_autoptr(GString) words = g_string_new(NULL);
  int side = 0;

  if (!gate->paired) {
    value_forbid(map, WORDS("side"),
                 "is about a contact, so it goes with 'between', not with 'for'");
    return;
  }
  if (value.node && value_item_count(value) == 0)
    value_refuse(value, "top, bottom, left or right, or a list of them");
  for (size_t i = 0; i < value_item_count(value); i++) {
    if (value_choice(value_item(value, i), names, &side)) {
      g_string_append_printf(words, "%s%s", condition.sides ? " or " : "", names[side]);
      condition.sides |= (uint32_t)CAROM_SIDE_TOP << side;
    }
  }
  if (condition.sides)
    add(gate, condition, "the first touches the second's %s side", words->str);
}

static void read_health(Gate *gate, Value value, bool second)
{
  Condition condition = {IF_HEALTH, .of_second = second};

  if (!value_interval(value, &condition.range))
    return;

  g_autofree char *range = value_describe_interval(value);

  add(gate, condition, "%s health is %s", whose(gate, second), range);
}

static void read_named_number(Gate *gate, Value map, bool second)
{
  Value prop = value_get(map, "prop"), counter = value_get(map, "counter");

  if (!prop.node && !counter.node) {
    value_forbid(map, WORDS("is"), "needs a 'prop' or a 'counter' beside it");
    return;
  }
  if (value_one_of(map, WORDS("prop", "counter"), "one condition") < 0)
    return;

  Value name = prop.node ? prop : counter, is = value_require(map, "is", "this condition");
  Condition condition = {prop.node ? IF_PROP : IF_COUNTER, .of_second = second};

  if (!read_name(gate->reader, name, &condition.name) || !value_interval(is, &condition.range))
    return;

  g_autofree char *range = value_describe_interval(is);

  add(gate, condition, "%s %s is %s", prop.node ? whose(gate, second) : "the counter",
      name.node->text, range);

  /* A plugin may give an object any prop, so only a thorough reading doubts one. */
  if (counter.node || map.report->thorough)
    words_need(gate->reader, prop.node ? CAROM_OWN_PROP : CAROM_COUNTER, name.node->text,
               name.node->spot);
}

static void read_condition(Gate *gate, Value map)
{
  int second = 0;

  if (map.node->kind == NODE_SCALAR && !node_is_null(map.node)) {
    const Formula *formula = read_formula(gate->reader, map);

    if (formula)
      add(gate, (Condition){IF_FORMULA, .formula = formula}, "%s", formula->text);
    return;
  }
  if (!value_has_keys(map, "a formula, a map such as {team: other}, or a list of them",
                      WORDS("team", "owner", "health", "prop", "counter", "is", "of", "side")))
    return;
  value_choice(value_get(map, "of"), WORDS("first", "second"), &second);
  if (!value_get(map, "health").node && !value_get(map, "prop").node)
    value_forbid(map, WORDS("of"), "says whose 'prop' or 'health' is meant, and there is neither");
  read_relations(gate, map);
  read_sides(gate, map);
  read_health(gate, value_get(map, "health"), second);
  read_named_number(gate, map, second);
}

void read_conditions(Reader *reader, Value value, Rule *rule)
{
  Gate gate = {reader, rule->second != NULL};

  for (size_t i = 0; i < value_item_count(value); i++)
    read_condition(&gate, value_item(value, i));
  if (gate.conditions.count == 0)
    return;

  g_autoptr(GString) words = g_string_new(NULL);

  for (size_t i = 0; i < gate.conditions.count; i++) {
    const Condition *condition = &gate.conditions.items[i];
    bool is_loose = gate.conditions.count > 1 && condition->formula &&
                    formula_root(condition->formula)->op == OP_OR;

    g_string_append_printf(words, is_loose ? "%s(%s)" : "%s%s", i ? " and " : "", condition->text);
  }
  rule->info.condition = model_text(reader->model, words->str);
  rule->conditions = model_keep(reader->model, gate.conditions.items, g_free);
  rule->condition_count = (uint32_t)gate.conditions.count;
}

void read_chance(Reader *reader, Value value, Rule *rule)
{
  const NumberRange range = {0, 1};

  if (!value_is_formula(value)) {
    value_number(value, range, &rule->info.chance);
    return;
  }

  Formula *formula = read_formula(reader, value);

  if (formula) {
    formula->range = range;
    rule->chance = formula;
    rule->info.chance_formula = formula->text;
  }
}
