#include "authoring/listing.h"

#include "authoring/declaration.h"
#include "common/escape.h"
#include "common/report.h"

#include <string.h>

/* The descriptor of an item of the list, or NULL if it is not usable. */
static const CaromPlugin *usable(const GPtrArray *list, unsigned index)
{
  const CaromListedPlugin *listed = list->pdata[index];

  return listed->plugin ? listed->plugin->descriptor : NULL;
}

static char *hooks_in_words(const CaromPlugin *plugin)
{
  g_auto(GStrv) hooks = declared_hooks(plugin);

  return *hooks ? g_strjoinv(", ", hooks) : g_strdup("none");
}

void listing_report_rejected(const GPtrArray *list)
{
  for (unsigned i = 0; i < list->len; i++) {
    const CaromListedPlugin *listed = list->pdata[i];

    if (listed->status == CAROM_LISTED_REJECTED)
      report("warning: %s is left out: %s", listed->file, listed->reason);
  }
}

/* ---- For a terminal -------------------------------------------------------------------------- */

static void append_labelled(GString *out, const char *label, const char *text)
{
  g_string_append(out, label);
  append_printable(out, text);
  g_string_append_c(out, '\n');
}

static void append_text_param(GString *out, const CaromPlugin *plugin, const CaromParam *param,
                              int width)
{
  g_autofree char *values = declared_values_in_words(plugin, param);

  g_string_append_printf(out, "    %-*s  ", width, param->name);
  append_printable(out, values);
  if (declared_default(param))
    append_labelled(out, "; default ", param->fallback);
  else
    g_string_append(out, declared_required(param) ? "; required\n" : "\n");

  if (*param->help) {
    g_string_append_printf(out, "    %*s  ", width, "");
    append_labelled(out, "", param->help);
  }
}

static void append_text_plugin(GString *out, const CaromPlugin *plugin, const char *file)
{
  g_autofree char *hooks = hooks_in_words(plugin);
  size_t width = 0;

  g_string_append(out, plugin->name);
  append_labelled(out, *plugin->help ? ": " : "", plugin->help);
  append_labelled(out, "  file:  ", file);
  append_labelled(out, "  rule:  ", declared_forms_in_words(plugin));
  append_labelled(out, "  hooks: ", hooks);
  if (plugin->param_count > 0)
    g_string_append(out, "  with:\n");

  for (uint32_t i = 0; i < plugin->param_count; i++)
    width = MAX(width, strlen(plugin->params[i].name));
  for (uint32_t i = 0; i < plugin->param_count; i++)
    append_text_param(out, plugin, &plugin->params[i], (int)width);
}

static void begin_paragraph(GString *out)
{
  if (out->len > 0)
    g_string_append_c(out, '\n');
}

static void append_text_unusable(GString *out, const GPtrArray *list, CaromListedStatus status,
                                 const char *heading)
{
  bool begun = false;

  for (unsigned i = 0; i < list->len; i++) {
    const CaromListedPlugin *listed = list->pdata[i];

    if (listed->status != status)
      continue;
    if (!begun) {
      begin_paragraph(out);
      append_labelled(out, "", heading);
      begun = true;
    }
    append_labelled(out, "  ", listed->file);
    append_labelled(out, "    ", listed->reason);
  }
}

void listing_append_text(GString *out, const GPtrArray *list, GStrv folders)
{
  for (unsigned i = 0; i < list->len; i++) {
    const CaromListedPlugin *listed = list->pdata[i];

    if (listed->plugin) {
      begin_paragraph(out);
      append_text_plugin(out, listed->plugin->descriptor, listed->file);
    }
  }
  append_text_unusable(out, list, CAROM_LISTED_SHADOWED, "Shadowed:");
  append_text_unusable(out, list, CAROM_LISTED_REJECTED, "Rejected:");

  if (folders) {
    begin_paragraph(out);
    g_string_append(out, "Searched, in order:\n");
    for (; *folders; folders++)
      append_labelled(out, "  ", *folders);
  }
}

/* ---- As JSON --------------------------------------------------------------------------------- */

static void begin_item(GString *json)
{
  if (json->str[json->len - 1] != '[')
    g_string_append_c(json, ',');
}

static void append_json_param(GString *json, const CaromPlugin *plugin, const CaromParam *param)
{
  static const char *const kinds[] = {NULL,   "number", "integer", "bool",     "choice",
                                      "text", "point",  "type",    "selector", "amount"};
  static const char *const forms[] = {"one", "list", "map"};
  static const char *const roles[] = {
      NULL,       "makes-kind",  "needs-kind",   "makes-cause", "needs-cause", "counter", "key",
      "own-prop", "others-prop", "spawned-type", "makes-prop",  NULL,          "axis"};

  append_json_text(json, "{\"name\":", param->name);
  append_json_text(json, ",\"kind\":", kinds[param->kind]);
  append_json_text(json, ",\"form\":", forms[param->form]);
  append_json_text(json, ",\"role\":", roles[param->role]);
  g_string_append_printf(
      json, ",\"required\":%s,\"default\":", declared_required(param) ? "true" : "false");
  if (declared_default(param))
    append_json_default(json, param);
  else
    g_string_append(json, "null");
  append_json_text(json, ",\"range\":", param->range);
  g_string_append_printf(json, ",\"formulas\":%s",
                         carom_param_takes_formulas(plugin, param) ? "true" : "false");
  append_json_text(json, ",\"help\":", param->help);
  g_string_append_c(json, '}');
}

static void append_json_plugin(GString *json, const CaromPlugin *plugin)
{
  g_auto(GStrv) forms = declared_forms(plugin);
  g_auto(GStrv) hooks = declared_hooks(plugin);

  g_string_append_printf(json, ",\"abi\":%u", plugin->abi);
  append_json_text(json, ",\"help\":", plugin->help);
  append_json_texts(json, ",\"forms\":", forms);
  append_json_texts(json, ",\"hooks\":", hooks);
  g_string_append(json, ",\"parameters\":[");
  for (uint32_t i = 0; i < plugin->param_count; i++) {
    begin_item(json);
    append_json_param(json, plugin, &plugin->params[i]);
  }
  g_string_append_c(json, ']');
}

static void append_json_group(GString *json, const char *before, const GPtrArray *list,
                              CaromListedStatus status)
{
  g_string_append_printf(json, "%s[", before);
  for (unsigned i = 0; i < list->len; i++) {
    const CaromListedPlugin *listed = list->pdata[i];

    if (listed->status != status)
      continue;
    begin_item(json);
    append_json_text(json, "{\"name\":", listed->name);
    append_json_text(json, ",\"file\":", listed->file);
    if (listed->plugin)
      append_json_plugin(json, listed->plugin->descriptor);
    else
      append_json_text(json, ",\"reason\":", listed->reason);
    g_string_append_c(json, '}');
  }
  g_string_append_c(json, ']');
}

void listing_append_json(GString *json, const GPtrArray *list, GStrv folders)
{
  append_json_group(json, "{\"plugins\":", list, CAROM_LISTED_USABLE);
  append_json_group(json, ",\"rejected\":", list, CAROM_LISTED_REJECTED);
  append_json_group(json, ",\"shadowed\":", list, CAROM_LISTED_SHADOWED);
  append_json_texts(json, ",\"folders\":", folders);
  g_string_append(json, "}\n");
}

/* ---- As Markdown ----------------------------------------------------------------------------- */

static void append_markdown(GString *out, const char *before, const char *text)
{
  g_autofree char *shown = carom_printable(text);

  g_string_append(out, before);
  for (const char *at = shown; *at; at++) {
    if (strchr("\\`*_[]<>|&#~$", *at))
      g_string_append_c(out, '\\');
    g_string_append_c(out, *at);
  }
}

static void append_markdown_plugin(GString *out, const CaromPlugin *plugin)
{
  g_autofree char *hooks = hooks_in_words(plugin);

  begin_paragraph(out);
  g_string_append_printf(out, "## %s\n\n", plugin->name);
  if (*plugin->help) {
    append_markdown(out, "", plugin->help);
    g_string_append(out, g_str_has_suffix(plugin->help, ".") ? "\n\n" : ".\n\n");
  }
  g_string_append_printf(out, "Rule: %s. Hooks: %s.\n", declared_forms_in_words(plugin), hooks);
  if (plugin->param_count > 0)
    g_string_append(out, "\n| `with` | Takes | Default | Meaning |\n|---|---|---|---|\n");

  for (uint32_t i = 0; i < plugin->param_count; i++) {
    const CaromParam *param = &plugin->params[i];
    g_autofree char *values = declared_values_in_words(plugin, param);
    const char *absent = declared_required(param) ? "required" : "";

    g_string_append_printf(out, "| `%s`", param->name);
    append_markdown(out, " | ", values);
    append_markdown(out, " | ", declared_default(param) ? param->fallback : absent);
    append_markdown(out, " | ", param->help);
    g_string_append(out, " |\n");
  }
}

static void append_markdown_index(GString *out, const GPtrArray *list)
{
  g_string_append(out, "# Plugin reference\n\n"
                       "`carom plugins --markdown` writes this page from the plugins' own "
                       "declarations.\n\n"
                       "| Plugin | What it does |\n|---|---|\n");
  for (unsigned i = 0; i < list->len; i++) {
    const CaromPlugin *plugin = usable(list, i);

    if (plugin) {
      g_string_append_printf(out, "| [`%s`](#%s)", plugin->name, plugin->name);
      append_markdown(out, " | ", plugin->help);
      g_string_append(out, " |\n");
    }
  }
}

void listing_append_markdown(GString *out, const GPtrArray *list, bool whole_page)
{
  if (whole_page)
    append_markdown_index(out, list);
  for (unsigned i = 0; i < list->len; i++)
    if (usable(list, i))
      append_markdown_plugin(out, usable(list, i));
}
