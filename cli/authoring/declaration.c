#include "authoring/declaration.h"

#include "common/escape.h"

#include <math.h>
#include <string.h>
#include <yaml.h>

GStrv declared_hooks(const CaromPlugin *plugin)
{
  const struct {
    const char *name;
    CaromHook function;
  } hooks[] = {
      {"configure", plugin->configure}, {"born", plugin->born},     {"pulse", plugin->pulse},
      {"tick", plugin->tick},           {"admit", plugin->admit},   {"contact", plugin->contact},
      {"jostle", plugin->jostle},       {"end", plugin->end},       {"guard", plugin->guard},
      {"hurt", plugin->hurt},           {"death", plugin->death},   {"move", plugin->move},
      {"reroute", plugin->reroute},     {"bend", plugin->bend},     {"open", plugin->open},
      {"close", plugin->close},         {"resume", plugin->resume},
  };
  g_autoptr(GStrvBuilder) names = g_strv_builder_new();

  for (size_t i = 0; i < G_N_ELEMENTS(hooks); i++)
    if (hooks[i].function)
      g_strv_builder_add(names, hooks[i].name);
  return g_strv_builder_end(names);
}

GStrv declared_forms(const CaromPlugin *plugin)
{
  g_autoptr(GStrvBuilder) names = g_strv_builder_new();

  if (plugin->forms & CAROM_FOR)
    g_strv_builder_add(names, "for");
  if (plugin->forms & CAROM_DIRECTED)
    g_strv_builder_add(names, "directed");
  if (plugin->forms & CAROM_MUTUAL)
    g_strv_builder_add(names, "mutual");
  return g_strv_builder_end(names);
}

const char *declared_forms_in_words(const CaromPlugin *plugin)
{
  bool serves_for = plugin->forms & CAROM_FOR;

  if (plugin->forms & CAROM_DIRECTED)
    return serves_for ? "for, or between (directed)" : "between (directed)";
  if (plugin->forms & CAROM_MUTUAL)
    return serves_for ? "for, or between (mutual)" : "between (mutual)";
  return "for";
}

GStrv declared_choices(const CaromParam *param)
{
  return g_strsplit(param->range, "|", -1);
}

bool declared_required(const CaromParam *param)
{
  return g_strcmp0(param->fallback, CAROM_REQUIRED) == 0;
}

const char *declared_default(const CaromParam *param)
{
  return declared_required(param) ? NULL : param->fallback;
}

/* ---- In words -------------------------------------------------------------------------------- */

/* Nobody should have to count the zeros of 1e12. */
static void format_bound(char text[CAROM_NUMBER_SIZE], double bound)
{
  g_ascii_formatd(text, CAROM_NUMBER_SIZE, "%g", bound);
  if (g_ascii_strtod(text, NULL) != bound)
    carom_format_number(text, bound);
}

static void append_range(GString *words, CaromRange range)
{
  char min[CAROM_NUMBER_SIZE], max[CAROM_NUMBER_SIZE];

  format_bound(min, range.min);
  format_bound(max, range.max);
  if (isfinite(range.min) && isfinite(range.max))
    g_string_append_printf(words, range.above ? ", above %s and up to %s" : ", %s to %s", min, max);
  else if (isfinite(range.min))
    g_string_append_printf(words, range.above ? ", above %s" : ", %s or more", min);
  else if (isfinite(range.max))
    g_string_append_printf(words, ", %s or less", max);
  if (range.infinite)
    g_string_append(words, ", or infinite");
}

static void append_choices(GString *words, const CaromParam *param)
{
  g_auto(GStrv) choices = declared_choices(param);

  for (size_t i = 0; choices[i]; i++) {
    if (i > 0)
      g_string_append(words, choices[i + 1] ? ", " : " or ");
    g_string_append(words, choices[i]);
  }
}

char *declared_values_in_words(const CaromPlugin *plugin, const CaromParam *param)
{
  static const char *const forms[] = {
      [CAROM_ONE] = "",
      [CAROM_MANY] = "one or a list: ",
      [CAROM_KEYED] = "map from names: ",
  };
  static const char *const kinds[] = {
      [CAROM_PARAM_NUMBER] = "number",      [CAROM_PARAM_INTEGER] = "whole number",
      [CAROM_PARAM_BOOL] = "true or false", [CAROM_PARAM_CHOICE] = "",
      [CAROM_PARAM_TEXT] = "text",          [CAROM_PARAM_POINT] = "[x, y]",
      [CAROM_PARAM_TYPE] = "type",          [CAROM_PARAM_SELECTOR] = "selector",
      [CAROM_PARAM_AMOUNT] = "number",
  };
  GString *words = g_string_new(forms[param->form]);

  g_string_append(words, kinds[param->kind]);
  if (param->kind == CAROM_PARAM_CHOICE)
    append_choices(words, param);
  append_range(words, carom_param_range(param));
  if (carom_param_takes_formulas(plugin, param))
    g_string_append(words, param->kind == CAROM_PARAM_POINT ? ", or formulas" : ", or a formula");
  return g_string_free(words, FALSE);
}

/* ---- As JSON --------------------------------------------------------------------------------- */

void append_json_texts(GString *json, const char *before, GStrv texts)
{
  g_string_append_printf(json, "%s[", before);
  for (size_t i = 0; texts[i]; i++)
    append_json_text(json, i > 0 ? "," : "", texts[i]);
  g_string_append_c(json, ']');
}

/* The parameter's kind, not the look of the text, says what a scalar is. */
static void append_scalar(GString *json, const char *text, CaromParamKind kind)
{
  bool numeric = kind == CAROM_PARAM_NUMBER || kind == CAROM_PARAM_INTEGER ||
                 kind == CAROM_PARAM_POINT || kind == CAROM_PARAM_AMOUNT;
  char *end = NULL;
  double number = g_ascii_strtod(text, &end);

  if (kind == CAROM_PARAM_BOOL)
    g_string_append(json, g_ascii_strcasecmp(text, "true") == 0 ? "true" : "false");
  else if (numeric && *end == '\0' && isfinite(number))
    carom_append_json_number(json, number);
  else
    carom_append_json_string(json, text);
}

static void append_node(GString *json, yaml_document_t *document, int index, CaromParamKind kind)
{
  const yaml_node_t *node = yaml_document_get_node(document, index);
  const char *comma = "";

  if (node->type == YAML_SEQUENCE_NODE) {
    g_string_append_c(json, '[');
    for (const yaml_node_item_t *item = node->data.sequence.items.start;
         item < node->data.sequence.items.top; item++, comma = ",") {
      g_string_append(json, comma);
      append_node(json, document, *item, kind);
    }
    g_string_append_c(json, ']');
  } else if (node->type == YAML_MAPPING_NODE) {
    g_string_append_c(json, '{');
    for (const yaml_node_pair_t *pair = node->data.mapping.pairs.start;
         pair < node->data.mapping.pairs.top; pair++, comma = ",") {
      g_string_append(json, comma);
      append_node(json, document, pair->key, CAROM_PARAM_TEXT);
      g_string_append_c(json, ':');
      append_node(json, document, pair->value, kind);
    }
    g_string_append_c(json, '}');
  } else {
    append_scalar(json, (const char *)node->data.scalar.value, kind);
  }
}

void append_json_default(GString *json, const CaromParam *param)
{
  yaml_parser_t parser;
  yaml_document_t document;

  yaml_parser_initialize(&parser);
  yaml_parser_set_input_string(&parser, (const unsigned char *)param->fallback,
                               strlen(param->fallback));
  bool parsed = yaml_parser_load(&parser, &document);

  if (parsed && yaml_document_get_root_node(&document))
    append_node(json, &document, 1, param->kind);
  else
    carom_append_json_string(json, param->fallback);
  if (parsed)
    yaml_document_delete(&document);
  yaml_parser_delete(&parser);
}
