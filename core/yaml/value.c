#include "yaml/value.h"

#include "yaml/hint.h"

bool value_refuse(Value value, const char *expected)
{
  const Node *node = value.node;

  if (node->kind != NODE_SCALAR)
    return value_error(value, "'%s' must be %s, not a %s", value.key, expected,
                       node->kind == NODE_MAP ? "map" : "list");
  if (node->count > 0 || node->quoted)
    return value_error(value, "'%s' must be %s, not '%s'", value.key, expected, node->text);
  if (hint_bare_color(value.report, node->spot.source, node->spot.line))
    return false;
  return value_error(value, "'%s' has no value; it must be %s", value.key, expected);
}

bool value_is_map(Value value, const char *expected)
{
  if (!value.node)
    return false;
  if (value.node->kind == NODE_MAP || node_is_null(value.node))
    return true;
  if (value.node->kind == NODE_SCALAR && strchr(value.node->text, ':'))
    return !hint_lone_key(value.report, value.node) && value_refuse(value, expected);
  return value_refuse(value, expected);
}

size_t value_pair_count(Value map)
{
  return map.node && map.node->kind == NODE_MAP ? map.node->count : 0;
}

static size_t count_words(const char *const *words)
{
  return g_strv_length((char **)words);
}

static bool is_among(const char *word, const char *const *words)
{
  for (; *words; words++)
    if (**words == *word && strcmp(*words, word) == 0)
      return true;
  return false;
}

bool value_has_keys(Value value, const char *expected, const char *const *keys)
{
  if (!value_is_map(value, expected))
    return false;
  for (size_t i = 0; i < value_pair_count(value); i++) {
    const Node *key = node_key(value.node, i);

    if (!is_among(key->text, keys))
      report_unknown(value.report, key->spot, "key", key->text, keys, count_words(keys));
  }
  return true;
}

/* Whether a key was just reported as unknown, and so may be the one that seems to be missing. */
static bool has_unknown_key(Value map)
{
  const Report *report = map.report;

  for (size_t i = 0; i < value_pair_count(map) && !report_is_full(report); i++) {
    Spot key = node_key(map.node, i)->spot;

    for (size_t k = 0; k < report->problems.count; k++) {
      const Problem *problem = &report->problems.items[k];

      if (problem->is_error && problem->spot.source == key.source &&
          problem->spot.line == key.line && problem->spot.column == key.column &&
          g_str_has_prefix(problem->message, "unknown"))
        return true;
    }
  }
  return false;
}

Value value_require(Value map, const char *key, const char *whose)
{
  Value value = value_get(map, key);

  if (!value.node && !has_unknown_key(map))
    value_error(map, "%s needs '%s'", whose, key);
  return value;
}

int value_one_of(Value map, const char *const *keys, const char *whose)
{
  int found = -1;

  for (int i = 0; keys[i]; i++) {
    Value value = value_get(map, keys[i]);

    if (value.node && found >= 0) {
      value_error(value, "%s cannot have both '%s' and '%s'", whose, keys[found], keys[i]);
      return -1;
    }
    if (value.node)
      found = i;
  }
  if (found < 0 && !has_unknown_key(map)) {
    g_autofree char *listed = g_strjoinv(", ", (char **)keys);

    value_error(map, "%s needs one of: %s", whose, listed);
  }
  return found;
}

void value_forbid(Value map, const char *const *keys, const char *reason)
{
  for (size_t i = 0; i < value_pair_count(map); i++) {
    Value key = value_key_at(map, i);

    if (is_among(key.node->text, keys))
      value_error(key, "'%s' %s", key.node->text, reason);
  }
}

size_t value_list_count(Value list)
{
  if (!list.node || node_is_null(list.node))
    return 0;
  if (list.node->kind == NODE_LIST)
    return list.node->count;
  value_refuse(list, "a list, with - before each entry");
  return 0;
}

size_t value_item_count(Value items)
{
  if (!items.node || node_is_null(items.node))
    return 0;
  return items.node->kind == NODE_LIST ? items.node->count : 1;
}

/* Whether two of its items are digits with only a comma between them, as in [1,5, 2,5]. */
static bool has_decimal_comma(const Node *list)
{
  for (size_t i = 1; i < list->count; i++) {
    const Node *whole = list->items[i - 1], *fraction = list->items[i];

    if (whole->kind == NODE_SCALAR && fraction->kind == NODE_SCALAR &&
        g_ascii_isdigit(fraction->text[0]) && whole->spot.line == fraction->spot.line &&
        whole->spot.column + whole->count + 1 == fraction->spot.column)
      return true;
  }
  return false;
}

bool value_is_tuple(Value value, size_t count, const char *form)
{
  const Node *node = value.node;

  if (!node)
    return false;
  if (node->kind != NODE_LIST)
    return value_refuse(value, form);
  if (node->count == count)
    return true;

  bool commas = node->count > count && has_decimal_comma(node);

  return value_error(value, "'%s' must be %s, but has %u item%s%s", value.key, form, node->count,
                     node->count == 1 ? "" : "s",
                     commas ? "; a comma separates items, so write decimals with a point" : "");
}

bool value_bool(Value value, bool *truth)
{
  static const char *const words[] = {"false", "true", "no", "yes", "off", "on"};

  if (!value.node)
    return false;
  for (size_t i = 0; i < G_N_ELEMENTS(words) && value.node->kind == NODE_SCALAR; i++) {
    if (g_ascii_strcasecmp(value.node->text, words[i]) != 0)
      continue;
    /* YAML 1.2 and JSON see text in the other four, with quotes or without. */
    if (value.node->quoted && i < 2)
      return value_error(value, "'%s' must be true or false, with no quotes", value.key);
    *truth = i % 2;
    return true;
  }
  return value_refuse(value, "true or false");
}

bool value_text(Value value, const char **text)
{
  if (!value.node)
    return false;
  if (value.node->kind != NODE_SCALAR || value.node->count == 0)
    return value_refuse(value, "a name");
  if (node_is_null(value.node))
    return value_error(value, "'%s' must be a name, and %s means nothing unless it is in quotes",
                       value.key, value.node->text);
  *text = value.node->text;
  return true;
}

bool value_choice(Value value, const char *const *choices, int *choice)
{
  if (!value.node)
    return false;
  if (value.node->kind != NODE_SCALAR || value.node->count == 0) {
    g_autofree char *listed = g_strjoinv(", ", (char **)choices);
    g_autofree char *expected = g_strconcat("one of ", listed, NULL);

    return value_refuse(value, expected);
  }
  for (int i = 0; choices[i]; i++) {
    if (g_str_equal(choices[i], value.node->text)) {
      *choice = i;
      return true;
    }
  }

  g_autofree char *noun = g_strdup_printf("'%s' value", value.key);

  return report_unknown(value.report, value.node->spot, noun, value.node->text, choices,
                        count_words(choices));
}
