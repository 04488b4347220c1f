/* carom matrix: the rules of each pair of types. */
#include "commands.h"
#include "common/escape.h"
#include "common/options.h"
#include "common/table.h"

#include <stdio.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#define FORMATS "text|json|csv|markdown"

enum { FORMAT_TEXT, FORMAT_JSON, FORMAT_CSV, FORMAT_MARKDOWN };
enum { PIPED_WIDTH = 160 };

static const char *type_name(const CaromScenario *scenario, CaromType type)
{
  return carom_scenario_type(scenario, type)->name;
}

static uint32_t type_count(const CaromScenario *scenario)
{
  return carom_scenario_info(scenario)->type_count;
}

static bool only_moves(const CaromRuleInfo *rule)
{
  return rule->second && rule->plugin->move && !rule->pairs;
}

static bool any_only_moves(const CaromScenario *scenario)
{
  const CaromRuleInfo *rule;

  for (uint32_t number = 1; (rule = carom_scenario_rule(scenario, number)); number++)
    if (only_moves(rule))
      return true;
  return false;
}

/* "1 damage >, (2 ignore), ~3 crowd", or in brief "1>, (2), ~3". */
static char *describe_cell(const CaromScenario *scenario, CaromType row, CaromType column,
                           bool brief)
{
  g_autoptr(GArray) cell = carom_scenario_cell(scenario, row, column);
  GString *text = g_string_new(NULL);

  for (guint i = 0; i < cell->len; i++) {
    CaromMatch match = g_array_index(cell, CaromMatch, i);
    const CaromRuleInfo *rule = carom_scenario_rule(scenario, match.rule);
    bool acts = rule->pairs || only_moves(rule);
    bool one_way =
        acts && (rule->plugin->forms & CAROM_DIRECTED) && match.forward != match.backward;

    g_string_append_printf(text, "%s%s%u", i ? ", " : "",
                           only_moves(rule) ? "~"
                           : acts           ? ""
                                            : "(",
                           rule->number);
    if (!brief)
      g_string_append_printf(text, " %s%s", rule->use, one_way ? " " : "");
    g_string_append(text, !acts ? ")" : !one_way ? "" : match.forward ? ">" : "<");
  }
  return g_string_free(text, FALSE);
}

/* "between missile and craft, within 40" */
static char *describe_scope(const CaromRuleInfo *rule)
{
  GString *text = g_string_new(NULL);
  char number[CAROM_NUMBER_SIZE];

  if (rule->second)
    g_string_printf(text, "between %s and %s", rule->first, rule->second);
  else
    g_string_printf(text, "for %s", rule->first);
  if (rule->both_ways)
    g_string_append(text, ", both ways");
  if (rule->within > 0)
    g_string_append_printf(text, ", within %s", carom_format_number(number, rule->within));
  if (rule->condition)
    g_string_append_printf(text, ", if %s", rule->condition);
  if (rule->chance_formula)
    g_string_append_printf(text, ", chance %s", rule->chance_formula);
  else if (rule->chance < 1)
    g_string_append_printf(text, ", chance %s", carom_format_number(number, rule->chance));
  return g_string_free(text, FALSE);
}

/* Large tables are printed as they are made. */
static void flush(GString *out)
{
  fputs(out->str, stdout);
  g_string_truncate(out, 0);
}

/* Whether a row is one of the table's, and there is still a reader for it. */
static bool is_wanted(const CaromScenario *scenario, CaromType row)
{
  return row <= type_count(scenario) && fflush(stdout) == 0 && !ferror(stdout);
}

/* ---- For a terminal -------------------------------------------------------------------------- */

static int terminal_width(void)
{
  struct winsize size;

  return ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col ? size.ws_col : PIPED_WIDTH;
}

/* Appends the table only if it fits. */
static bool append_square(GString *out, const CaromScenario *scenario, bool brief)
{
  g_autoptr(Table) table = table_new();
  int width = terminal_width();

  for (CaromType row = 0; row <= type_count(scenario); row++) {
    table_add(table, ALIGN_LEFT, "%s", row ? type_name(scenario, row) : "");
    for (CaromType column = 1; column <= type_count(scenario); column++) {
      g_autofree char *text =
          row ? describe_cell(scenario, row, column, brief) : g_strdup(type_name(scenario, column));

      table_add(table, ALIGN_LEFT, "%s", *text ? text : ".");
    }
    table_end_row(table);
    if (table_width(table) > width)
      return false;
  }
  table_append(table, out);
  return true;
}

static void append_pairs(GString *out, const CaromScenario *scenario)
{
  for (CaromType row = 1; is_wanted(scenario, row); row++) {
    g_autoptr(Table) table = table_new();

    for (CaromType column = row; column <= type_count(scenario); column++) {
      g_autofree char *text = describe_cell(scenario, row, column, false);

      if (*text) {
        table_add(table, ALIGN_LEFT, "%s, %s:", type_name(scenario, row),
                  type_name(scenario, column));
        table_add(table, ALIGN_LEFT, "%s", text);
        table_end_row(table);
      }
    }
    table_append(table, out);
    flush(out);
  }
}

static void append_text(GString *out, const CaromScenario *scenario)
{
  g_autoptr(Table) legend = table_new();
  const CaromRuleInfo *rule;
  bool is_square = append_square(out, scenario, false) || append_square(out, scenario, true);

  if (!is_square)
    append_pairs(out, scenario);
  if (carom_scenario_info(scenario)->rule_count == 0) {
    g_string_append(out, "\nThere are no rules.\n");
    return;
  }
  g_string_append_printf(out, "\n> the %s acts on the %s   < the reverse   ( ) pairs nothing%s\n\n",
                         is_square ? "row" : "first", is_square ? "column" : "second",
                         any_only_moves(scenario) ? "\n~ changes their moves, and makes no contacts"
                                                  : "");
  for (uint32_t number = 1; (rule = carom_scenario_rule(scenario, number)); number++) {
    g_autofree char *scope = describe_scope(rule);

    table_add(legend, ALIGN_RIGHT, "%u", number);
    table_add(legend, ALIGN_LEFT, rule->name ? "%s \"%s\"" : "%s%s", rule->use,
              rule->name ? rule->name : "");
    table_add(legend, ALIGN_LEFT, "%s:%u", rule->place.file, rule->place.line);
    table_add(legend, ALIGN_LEFT, "%s", scope);
    table_end_row(legend);
  }
  table_append(legend, out);
}

/* ---- CSV and Markdown ------------------------------------------------------------------------ */

static void append_csv_cell(GString *out, const char *text, bool is_first)
{
  g_string_append(out, is_first ? "" : ",");
  append_csv(out, text);
}

static void append_markdown_cell(GString *out, const char *text, bool is_first)
{
  g_autofree char *printable = carom_printable(text);

  g_string_append(out, is_first ? "| " : " ");
  for (const char *c = printable; *c; c++) {
    if (strchr("\\`*_[]<>|&~$", *c))
      g_string_append_c(out, '\\');
    g_string_append_c(out, *c);
  }
  g_string_append(out, " |");
}

/* Row 0 is the heading. */
static void append_row(GString *out, const CaromScenario *scenario, CaromType row,
                       void (*append_cell)(GString *, const char *, bool))
{
  append_cell(out, row ? type_name(scenario, row) : "type", true);
  for (CaromType column = 1; column <= type_count(scenario); column++) {
    g_autofree char *text = row ? describe_cell(scenario, row, column, false) : NULL;

    append_cell(out, row ? text : type_name(scenario, column), false);
  }
  g_string_append_c(out, '\n');
  flush(out);
}

static void append_markdown(GString *out, const CaromScenario *scenario)
{
  const CaromRuleInfo *rule;

  append_row(out, scenario, 0, append_markdown_cell);
  for (CaromType column = 0; column <= type_count(scenario); column++)
    g_string_append(out, "|---");
  g_string_append(out, "|\n");
  for (CaromType row = 1; is_wanted(scenario, row); row++)
    append_row(out, scenario, row, append_markdown_cell);

  for (uint32_t number = 1; (rule = carom_scenario_rule(scenario, number)); number++) {
    g_autofree char *scope = describe_scope(rule);
    g_autofree char *place = g_strdup_printf("%s:%u", rule->place.file, rule->place.line);

    if (number == 1)
      g_string_append(out, "\n| Rule | Name | Plugin | Applies | Place |\n|---|---|---|---|---|\n");
    g_string_append_printf(out, "| %u |", number);
    append_markdown_cell(out, rule->name ? rule->name : "", false);
    append_markdown_cell(out, rule->use, false);
    append_markdown_cell(out, scope, false);
    append_markdown_cell(out, place, false);
    g_string_append_c(out, '\n');
  }
}

/* ---- JSON ------------------------------------------------------------------------------------ */

static const char *json_bool(bool value)
{
  return value ? "true" : "false";
}

static void append_json_rule(GString *out, const CaromRuleInfo *rule)
{
  g_string_append_printf(out, "{\"rule\":%u", rule->number);
  append_json_text(out, ",\"name\":", rule->name);
  append_json_text(out, ",\"use\":", rule->use);
  append_json_text(out, rule->second ? ",\"between\":[" : ",\"for\":", rule->first);
  if (rule->second) {
    append_json_text(out, ",", rule->second);
    g_string_append_printf(out, "],\"both-ways\":%s,\"within\":", json_bool(rule->both_ways));
    carom_append_json_number(out, rule->within);
  }
  append_json_text(out, ",\"if\":", rule->condition);
  g_string_append(out, ",\"chance\":");
  carom_append_json_number(out, rule->chance);
  append_json_text(out, ",\"chance-formula\":", rule->chance_formula);
  append_json_text(out, ",\"file\":", rule->place.file);
  g_string_append_printf(out, ",\"line\":%u,\"pairs\":%s,\"moves\":%s}", rule->place.line,
                         json_bool(rule->pairs), json_bool(rule->plugin->move));
}

/* Returns whether there was a cell to append. */
static bool append_json_cell(GString *out, const CaromScenario *scenario, CaromType first,
                             CaromType second, bool follows)
{
  g_autoptr(GArray) cell = carom_scenario_cell(scenario, first, second);

  if (cell->len == 0)
    return false;
  append_json_text(out, follows ? ",{\"first\":" : "{\"first\":", type_name(scenario, first));
  append_json_text(out, ",\"second\":", type_name(scenario, second));
  for (guint i = 0; i < cell->len; i++) {
    CaromMatch match = g_array_index(cell, CaromMatch, i);

    g_string_append_printf(out, "%s{\"rule\":%u", i ? "," : ",\"rules\":[", match.rule);
    append_json_text(out, ",\"use\":", carom_scenario_rule(scenario, match.rule)->use);
    g_string_append_printf(out, ",\"forward\":%s,\"backward\":%s}", json_bool(match.forward),
                           json_bool(match.backward));
  }
  g_string_append(out, "]}");
  flush(out);
  return true;
}

static void append_json(GString *out, const CaromScenario *scenario)
{
  const CaromRuleInfo *rule;
  bool any = false;

  g_string_append(out, "{\"types\":[");
  for (CaromType type = 1; type <= type_count(scenario); type++)
    append_json_text(out, type > 1 ? "," : "", type_name(scenario, type));
  g_string_append(out, "],\"rules\":[");
  for (uint32_t number = 1; (rule = carom_scenario_rule(scenario, number)); number++) {
    g_string_append(out, number > 1 ? "," : "");
    append_json_rule(out, rule);
  }
  g_string_append(out, "],\"cells\":[");
  for (CaromType first = 1; is_wanted(scenario, first); first++)
    for (CaromType second = first; second <= type_count(scenario); second++)
      any |= append_json_cell(out, scenario, first, second, any);
  g_string_append(out, "]}\n");
}

static Status matrix_main(int argc, char **argv)
{
  g_autofree char *typed_format = NULL;
  gboolean json = FALSE;
  const GOptionEntry entries[] = {
      {"format", 0, 0, G_OPTION_ARG_STRING, &typed_format, "How to print it (default: text)",
       FORMATS},
      {"json", 0, 0, G_OPTION_ARG_NONE, &json, "The same as --format json", NULL},
      {0}};
  g_auto(Setup) setup = {0};
  g_auto(GStrv) files =
      options_parse(&command_matrix, argc, argv, &(Options){entries, &setup, RUN_FLAGS_LOAD, 1, 1});
  int format = files ? options_choice("--format", typed_format, FORMATS) : -1;

  if (json && typed_format && format >= 0 && format != FORMAT_JSON)
    return options_refuse(&command_matrix, "--json contradicts --format %s", typed_format);

  g_autoptr(CaromScenario) scenario = format >= 0 ? setup_open(&setup, files[0]) : NULL;
  g_autoptr(GString) out = g_string_new(NULL);

  if (!scenario)
    return STATUS_REFUSED;
  if (json || format == FORMAT_JSON)
    append_json(out, scenario);
  else if (format == FORMAT_MARKDOWN)
    append_markdown(out, scenario);
  else if (format == FORMAT_TEXT)
    append_text(out, scenario);
  else
    for (CaromType row = 0; is_wanted(scenario, row); row++)
      append_row(out, scenario, row, append_csv_cell);
  flush(out);
  return STATUS_DONE;
}

const Subcommand command_matrix = {
    .name = "matrix",
    .operands = "FILE",
    .summary = "Print the rules of each pair of types, as a table",
    .description = "Each cell lists the rules that match its two types, in file order. Types whose "
                   "cell is empty pass through each other. A table that is too wide for the "
                   "terminal becomes a list of pairs.",
    .examples = "carom matrix duel.yaml\n"
                "carom matrix duel.yaml --format markdown",
    .main = matrix_main,
};
