/* What an editor needs to lead from a world back to the text of its scenario. */
#include "rules/scenario.h"
#include "scenario/document.h"

/* ---- The text as a whole --------------------------------------------------------------------- */

static void append_node(GString *yaml, const char *before, const Node *node)
{
  g_autofree char *text = node_to_yaml(node);

  g_string_append_printf(yaml, "%s%s", before, text);
}

/* A line for each entry. A section that is empty is left out. */
static void append_section(GString *yaml, const Node *key, const Node *section)
{
  NodePool scratch = {0};

  if (node_is_null(section) || (section->kind != NODE_SCALAR && section->count == 0))
    return;
  append_node(yaml, "", key);
  g_string_append_c(yaml, ':');
  if (section->kind == NODE_SCALAR)
    append_node(yaml, " ", section);
  for (size_t i = 0; section->kind == NODE_MAP && i < section->count; i++) {
    append_node(yaml, "\n  ", node_key(section, i));
    append_node(yaml, ": ", node_value(section, i));
  }
  for (size_t i = 0; section->kind == NODE_LIST && i < section->count; i++) {
    append_node(yaml, "\n  - ", node_unpack(section->items[i], &scratch));
    pool_reuse(&scratch);
  }
  g_string_append_c(yaml, '\n');
  pool_clear(&scratch);
}

static char *write_document(const Node *root)
{
  GString *yaml = g_string_new(NULL);

  for (size_t i = 0; i < root->count; i++)
    if (!g_strv_contains(WORDS("include", "set"), node_key(root, i)->text))
      append_section(yaml, node_key(root, i), node_value(root, i));
  return g_string_free(yaml, FALSE);
}

char *carom_scenario_expand(const char *text, gssize length, const char *name,
                            const char *const *settings, GError **error)
{
  size_t size = !text ? 0 : length < 0 ? strlen(text) : (size_t)length;
  Report report = {0};
  YamlParser parser = {.report = &report};
  g_autoptr(GPtrArray) files = g_ptr_array_new();
  Source *source = parser_add(&parser, source_new(name ? name : "scenario", text, size));
  const Node *root = document_read(&parser, source, settings, files);
  char *yaml = report.errors == 0 ? write_document(root) : NULL;

  for (size_t i = 0; i < report.problems.count; i++) {
    if (report.problems.items[i].is_error) {
      g_autofree char *message = problem_describe(&report.problems.items[i]);

      g_set_error_literal(error, CAROM_ERROR, CAROM_ERROR_INPUT, message);
      break;
    }
  }
  parser_clear(&parser);
  report_clear(&report);
  return yaml;
}

/* ---- Objects and rules ----------------------------------------------------------------------- */

static uint64_t count_objects(const Model *model, const Placement *placement)
{
  const PlacementDetails *more = placement->more;
  uint64_t count = 0;

  if (more && more->grid)
    return more->grid->columns * more->grid->rows;
  if (more && more->scatter)
    return more->scatter->count;
  if (!more || !more->map)
    return 1;
  for (size_t i = 0; i < more->map->count; i++)
    count += count_objects(model, &model->map_entries.items[more->map->objects[i].entry]);
  return count;
}

uint64_t carom_scenario_find_entry(const CaromScenario *scenario, CaromId id)
{
  const Model *model = &scenario->model;
  uint64_t last = 0;

  for (size_t i = 0; id > 0 && i < model->objects.count; i++) {
    last += count_objects(model, &model->objects.items[i]);
    if (id <= last)
      return i + 1;
  }
  return 0;
}

const void *carom_scenario_rule_params(const CaromScenario *scenario, uint32_t rule)
{
  return carom_scenario_rule(scenario, rule) ? scenario->rule_set.rules.items[rule - 1].params
                                             : NULL;
}
