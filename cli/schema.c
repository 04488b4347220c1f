/* carom schema: the scenario format as JSON Schema, with the `with` of every plugin in reach. */
#include "authoring/declaration.h"
#include "authoring/listing.h"
#include "authoring/resource.h"
#include "commands.h"
#include "common/escape.h"
#include "common/options.h"

#include <math.h>
#include <stdio.h>

/* The definition in data/schema/format.json that stands for what plugins ask of a rule. */
#define GAP "\"plugins\": {}"

#define DEFINED(name) "\"$ref\":\"#/definitions/" name "\""

/* The functions up to append_value() write the inside of a schema, without its braces. */

static void append_bound(GString *json, const char *keyword, double bound)
{
  if (isfinite(bound)) {
    g_string_append_printf(json, ",\"%s\":", keyword);
    carom_append_json_number(json, bound);
  }
}

static void append_finite(GString *json, const CaromParam *param)
{
  CaromRange range = carom_param_range(param);

  append_json_text(json, "\"type\":", param->kind == CAROM_PARAM_INTEGER ? "integer" : "number");
  append_bound(json, range.above ? "exclusiveMinimum" : "minimum", range.min);
  append_bound(json, "maximum", range.max);
}

static void append_number(GString *json, const CaromParam *param, bool formulas)
{
  bool infinite = carom_param_range(param).infinite;

  if (!infinite && !formulas) {
    append_finite(json, param);
    return;
  }
  g_string_append(json, "\"anyOf\":[{");
  append_finite(json, param);
  g_string_append(json, infinite ? "},{\"const\":\"infinite\"" : "");
  g_string_append(json, formulas ? "},{" DEFINED("formula") "}]" : "}]");
}

static void append_choice(GString *json, const CaromParam *param)
{
  g_auto(GStrv) choices = declared_choices(param);

  append_json_texts(json, "\"enum\":", choices);
}

static void append_value(GString *json, const CaromParam *param, bool formulas)
{
  switch ((CaromParamKind)param->kind) {
  case CAROM_PARAM_NUMBER:
  case CAROM_PARAM_INTEGER:
  case CAROM_PARAM_AMOUNT:
    append_number(json, param, formulas);
    break;
  case CAROM_PARAM_BOOL:
    g_string_append(json, DEFINED("truth"));
    break;
  case CAROM_PARAM_CHOICE:
    append_choice(json, param);
    break;
  case CAROM_PARAM_TEXT:
  case CAROM_PARAM_TYPE:
    g_string_append(json, DEFINED("name"));
    break;
  case CAROM_PARAM_POINT:
    g_string_append(json, "\"type\":\"array\",\"minItems\":2,\"maxItems\":2,\"items\":{");
    append_number(json, param, formulas);
    g_string_append_c(json, '}');
    break;
  case CAROM_PARAM_SELECTOR:
    g_string_append(json, DEFINED("selector"));
    break;
  }
}

/* Writes whole schemas, of which a parameter must match one. */
static void append_alternatives(GString *json, const CaromParam *param, bool formulas)
{
  g_autoptr(GString) one = g_string_new("{");

  append_value(one, param, formulas);
  g_string_append_c(one, '}');
  if (param->form == CAROM_MANY)
    g_string_append_printf(json, "%s,{\"type\":\"array\",\"items\":%s}", one->str, one->str);
  else if (param->form == CAROM_KEYED)
    g_string_append_printf(json, "{\"type\":\"object\",\"additionalProperties\":%s}", one->str);
  else
    g_string_append(json, one->str);
  if (param->form == CAROM_MANY && param->kind == CAROM_PARAM_POINT)
    g_string_append(json, ",{" DEFINED("name") "}");
  if (!declared_required(param))
    g_string_append(json, ",{\"type\":\"null\"}");
}

static void append_param(GString *json, const CaromParam *param, bool formulas)
{
  g_string_append_printf(json, "\n            \"%s\": {\"anyOf\":[", param->name);
  append_alternatives(json, param, formulas);
  g_string_append_c(json, ']');
  if (declared_default(param)) {
    g_string_append(json, ",\"default\":");
    append_json_default(json, param);
  }
  append_json_text(json, ",\"description\":", param->help);
  g_string_append_c(json, '}');
}

static GStrv required_params(const CaromPlugin *plugin)
{
  g_autoptr(GStrvBuilder) names = g_strv_builder_new();

  for (uint32_t i = 0; i < plugin->param_count; i++)
    if (declared_required(&plugin->params[i]))
      g_strv_builder_add(names, plugin->params[i].name);
  return g_strv_builder_end(names);
}

static void append_rule(GString *json, const CaromPlugin *plugin)
{
  g_auto(GStrv) required = required_params(plugin);
  g_autoptr(GStrvBuilder) needed = g_strv_builder_new();

  if (plugin->forms == CAROM_FOR)
    g_strv_builder_add(needed, "for");
  else if (!(plugin->forms & CAROM_FOR))
    g_strv_builder_add(needed, "between");
  if (*required)
    g_strv_builder_add(needed, "with");

  g_auto(GStrv) keys = g_strv_builder_end(needed);

  append_json_text(json,
                   "\n        {\"if\":{\"required\":[\"use\"],\"properties\":{\"use\":{\"const\":",
                   plugin->name);
  append_json_texts(json, "}}},\n          \"then\":{\"required\":", keys);
  append_json_texts(json, ",\"properties\":{\"with\":{\"required\":", required);
  g_string_append(json, *required ? ",\"type\":\"object\"" : "");
  g_string_append(json, ",\"additionalProperties\":false,\"properties\":{");
  for (uint32_t i = 0; i < plugin->param_count; i++) {
    g_string_append(json, i > 0 ? "," : "");
    append_param(json, &plugin->params[i], carom_param_takes_formulas(plugin, &plugin->params[i]));
  }
  g_string_append(json, "}}}}}");
}

static char *define_plugins(const GPtrArray *list)
{
  g_autoptr(GString) uses = g_string_new(NULL);
  g_autoptr(GString) rules = g_string_new(NULL);

  for (unsigned i = 0; i < list->len; i++) {
    const CaromPluginInfo *info = ((const CaromListedPlugin *)list->pdata[i])->plugin;

    if (!info)
      continue;
    if (uses->len > 0) {
      g_string_append_c(uses, ',');
      g_string_append_c(rules, ',');
    }
    append_json_text(uses, "\n        {\"const\":", info->name);
    append_json_text(uses, ",\"description\":", info->descriptor->help);
    g_string_append_c(uses, '}');
    append_rule(rules, info->descriptor);
  }

  /* JSON Schema allows no empty list of alternatives. */
  if (uses->len == 0)
    return g_strdup(GAP);
  return g_strdup_printf("\"plugins\": {\n"
                         "      \"properties\": {\"use\": {\"anyOf\": [%s\n      ]}},\n"
                         "      \"allOf\": [%s\n      ]\n"
                         "    }",
                         uses->str, rules->str);
}

static Status print_schema(int argc, char **argv)
{
  g_auto(Setup) setup = {0};
  g_auto(GStrv) operands =
      options_parse(&command_schema, argc, argv, &(Options){NULL, &setup, RUN_FLAG_PLUGINS, 0, 0});

  if (!operands)
    return STATUS_REFUSED;

  g_autoptr(GPtrArray) list = carom_registry_list(setup.registry, NULL);
  g_autoptr(GString) schema = resource_text("schema/format.json");
  g_autofree char *plugins = define_plugins(list);

  listing_report_rejected(list);
  g_string_replace(schema, GAP, plugins, 1);
  fputs(schema->str, stdout);
  return STATUS_DONE;
}

const Subcommand command_schema = {
    .name = "schema",
    .operands = "",
    .summary = "Print the JSON Schema of scenario files",
    .description =
        "With the schema an editor can complete and check keys, and the parameters of every plugin "
        "that Carom can load, your own too. For an editor that uses the YAML language server, "
        "begin a scenario with the line: # yaml-language-server: $schema=carom.schema.json\n\n"
        "A schema knows nothing of names. 'carom check' finds all that is wrong with a file.",
    .examples = "carom schema > carom.schema.json\n"
                "carom schema --plugin-path build > carom.schema.json",
    .main = print_schema,
};
