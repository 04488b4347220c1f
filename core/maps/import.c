/* The starter scenario of a map. */
#include "maps/open.h"
#include "maps/path.h"

#include <carom/map.h>
#include <carom/text.h>

enum { LONGEST_TYPE = 40, MOST_OF_EACH = 2000 };

/* A layer or a class, and the type that it gets. */
typedef struct {
  const char *name;
  char *type;
} Entry;

typedef ARRAY(Entry) Entries;

typedef struct {
  const Level *level;
  GString *yaml;
  GHashTable *types; /* those that are taken */
  Entries layers, classes;
} Starter;

/* ---- Names ----------------------------------------------------------------------------------- */

/* "Tile Layer 1" gives tile-layer-1, which needs no quotes. */
static char *name_type(Starter *starter, const char *name, const char *noun)
{
  g_autofree char *valid = g_utf8_make_valid(name, -1);
  g_autoptr(GString) stem = g_string_new(NULL);
  bool gap = false;

  for (const char *at = valid; *at && stem->len < LONGEST_TYPE; at = g_utf8_next_char(at)) {
    gunichar character = g_utf8_get_char(at);
    bool kept = g_unichar_isalnum(character) || (stem->len > 0 && g_unichar_ismark(character));

    if (kept && gap && stem->len > 0)
      g_string_append_c(stem, '-');
    if (kept)
      g_string_append_unichar(stem, g_unichar_tolower(character));
    gap = !kept;
  }
  if (stem->len == 0)
    g_string_append(stem, noun);
  else if (g_ascii_isdigit(stem->str[0]))
    g_string_prepend(g_string_prepend_c(stem, '-'), noun);

  char *type = g_strdup(stem->str);

  for (unsigned number = 2; g_hash_table_contains(starter->types, type); number++) {
    g_free(type);
    type = g_strdup_printf("%s-%u", stem->str, number);
  }
  g_hash_table_add(starter->types, type);
  return type;
}

/* The classes come first, so that theirs are the plainer names. */
static void name_types(Starter *starter)
{
  const Level *level = starter->level;
  g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);

  for (const char *const *word = WORDS("any", "null", "true", "false", "yes", "no", "on", "off");
       *word; word++)
    g_hash_table_add(starter->types, g_strdup(*word));
  for (size_t i = 1; i < level->items.count && starter->classes.count <= MOST_OF_EACH; i++) {
    const char *name = level->items.items[i].class_name;

    if (name && g_hash_table_add(seen, (char *)name))
      array_push(&starter->classes, (Entry){name, name_type(starter, name, "class")});
  }
  g_hash_table_remove_all(seen);
  for (size_t i = 1; i < level->layers.count && starter->layers.count <= MOST_OF_EACH; i++) {
    const LevelLayer *layer = &level->layers.items[i];

    if (!layer->is_bare && g_hash_table_add(seen, (char *)layer->name))
      array_push(&starter->layers, (Entry){layer->name, name_type(starter, layer->name, "layer")});
  }
}

/* ---- Text ------------------------------------------------------------------------------------ */

/* JSON's escapes, and those for what YAML also refuses or takes for a line's end. */
static void append_text(GString *yaml, const char *before, const char *text, const char *after)
{
  g_autoptr(GString) json = g_string_new(NULL);

  carom_append_json_string(json, text);
  g_string_append(yaml, before);
  for (const char *at = json->str; *at; at = g_utf8_next_char(at)) {
    gunichar character = g_utf8_get_char(at);

    if (character == ' ' || (g_unichar_isprint(character) && !g_unichar_isspace(character)))
      g_string_append_unichar(yaml, character);
    else
      g_string_append_printf(yaml, "\\U%08x", character);
  }
  g_string_append(yaml, after);
}

static void append_pair(GString *yaml, const char *before, Vec pair, const char *after)
{
  char x[CAROM_NUMBER_SIZE], y[CAROM_NUMBER_SIZE];

  g_string_append_printf(yaml, "%s[%s, %s]%s", before, carom_format_number(x, pair.x),
                         carom_format_number(y, pair.y), after);
}

static void append_types(const Starter *starter, const Entries *entries)
{
  for (size_t i = 0; i < entries->count; i++) {
    g_string_append_printf(starter->yaml, "  %s: ", entries->items[i].type);
    append_pair(starter->yaml, "{shape: {box: ", starter->level->cell, "}}\n");
  }
}

static void append_entries(GString *yaml, const char *key, const Entries *entries)
{
  if (entries->count > 0)
    g_string_append_printf(yaml, "      %s:\n", key);
  for (size_t i = 0; i < entries->count; i++) {
    append_text(yaml, "        ", entries->items[i].name, ": ");
    g_string_append_printf(yaml, "%s\n", entries->items[i].type);
  }
}

static void append_scenario(const Starter *starter, const char *file, const char *level_name)
{
  const Level *level = starter->level;
  const Entries *layers = &starter->layers, *classes = &starter->classes;
  g_autofree char *title = g_filename_display_basename(file);
  GString *yaml = starter->yaml;

  g_string_append(
      yaml,
      "# A scenario to start from, with a type for each layer and class of the map. Next:\n"
      "#  1. Open this file in carom-view, which reloads it whenever you save it or the map.\n"
      "#  2. Take the layers that are only scenery out of `layers`, and their types out of "
      "`types`.\n"
      "#  3. Under `rules`, say what happens when types meet. `carom plugins` lists what can.\n"
      "carom: 1\n");
  append_text(yaml, "name: ", level->name ? level->name : title, "\n");
  if (lesser(level->size.x, level->size.y) > 0 &&
      greater(level->size.x, level->size.y) <= MAX_MAGNITUDE)
    append_pair(yaml, "world: {size: ", level->size, "}\n");
  g_string_append(
      yaml,
      "\n# Tiles and drawn objects have the shapes that the map gives them. Points have these.\n"
      "types:\n");
  append_types(starter, layers);
  append_types(starter, classes);
  g_string_append_printf(yaml, "\nrules:\n  # - {between: [%s, %s], use: solid}\n",
                         classes->count > 0 ? classes->items[0].type : "hero",
                         layers->items[0].type);
  append_text(yaml, "\nobjects:\n  - map:\n      file: ", file, "\n");
  if (level_name)
    append_text(yaml, "      level: ", level_name, "\n");
  append_entries(yaml, "layers", layers);
  append_entries(yaml, "classes", classes);
}

/* ---- Importing ------------------------------------------------------------------------------- */

static char *write_starter(const Level *level, const char *file, const char *level_name,
                           Report *report)
{
  g_autoptr(GHashTable) types = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  Starter starter = {level, g_string_new(NULL), types};

  name_types(&starter);
  if (starter.layers.count == 0)
    report_error(report, (Spot){level->source}, "this map has no layer of tiles or objects");
  else if (MAX(starter.layers.count, starter.classes.count) > MOST_OF_EACH)
    report_error(report, (Spot){level->source},
                 "this map is past the limit of %d layers or classes that can each be a type",
                 MOST_OF_EACH);
  else if (!g_utf8_validate(file, -1, NULL))
    report_error(report, (Spot){level->source},
                 "this path is not UTF-8, so no scenario can name it; rename it");
  else
    append_scenario(&starter, file, level_name);
  array_clear(&starter.layers);
  array_clear(&starter.classes);
  return g_string_free(starter.yaml, report->errors > 0);
}

char *carom_map_import(const char *path, const char *level, const char *scenario_path,
                       GError **error)
{
  Report report = {0};
  YamlParser yaml = {.report = &report};
  MapFiles files;

  map_files_init(&files, &yaml);

  Value root = map_files_read(&files, path ? path : "", "map", (Spot){0}),
        name = {&report, "level"};

  if (root.node && level)
    name.node = node_new_scalar(&yaml.pool, (Spot){root.node->spot.source}, level, strlen(level));

  const Level *read = level_open(&files, root, name);
  g_autofree char *file = read ? path_relative(scenario_path ? scenario_path : "-", path) : NULL;
  char *text = read ? write_starter(read, file, level, &report) : NULL;

  if (!text) {
    g_autofree char *message = problem_describe(&report.problems.items[0]);

    g_set_error_literal(error, CAROM_ERROR, CAROM_ERROR_INPUT, message);
  }
  map_files_clear(&files);
  parser_clear(&yaml);
  report_clear(&report);
  return text;
}

gboolean carom_is_map_file(const char *path)
{
  Source *source = source_new(path ? path : "", NULL, 0);
  bool is_map = source_is_map(source);

  source_free(source);
  return is_map;
}
