#include "edit/tunables.h"

#include <inttypes.h>
#include <string.h>

#include "edit/guides.h"

#define KNOWN(key, sort, limits, words)                                                            \
  {                                                                                                \
    .name = (key), .range = (limits), .help = (words), .kind = CAROM_PARAM_##sort                  \
  }

static const CaromParam known[] = {
    KNOWN("seed", INTEGER, "0..", "Another seed gives another run"),
    KNOWN("ticks", INTEGER, "1..", "The length of the run"),
    KNOWN("rate", NUMBER, ">0..", "Ticks a second, for playback only"),
    KNOWN("within", NUMBER, "0..", "The gap that counts as contact"),
    KNOWN("chance", NUMBER, "0..1", "How often the rule acts"),
    KNOWN("health", NUMBER, ">0..", NULL),
    KNOWN("max-health", NUMBER, ">0..", NULL),
    KNOWN("lifetime", INTEGER, "1..", NULL),
    KNOWN("scale", NUMBER, "0..", NULL),
    KNOWN("at", POINT, NULL, NULL),
    KNOWN("velocity", POINT, NULL, NULL),
    KNOWN("size", POINT, NULL, NULL),
};

static const char *const traits[] = {"max-health", "lifetime", "velocity", "angle",
                                     "spin",       "scale",    NULL};

/* A list being made, of what lies under one path. */
typedef struct {
  GArray *list;
  GHashTable *listed; /* their paths */
  const Tree *tree;
  GString *path;
  size_t stem; /* how much of each path is left out of its name */
} Listing;

static void tunable_clear(void *data)
{
  Tunable *tunable = data;
  g_free(tunable->path);
  g_free(tunable->value);
}

static G_GNUC_PRINTF(2, 3) Listing begin(const RunState *state, const char *format, ...)
{
  Listing listing = {g_array_new(FALSE, FALSE, sizeof(Tunable)),
                     g_hash_table_new(g_str_hash, g_str_equal), .path = g_string_new(NULL)};
  g_array_set_clear_func(listing.list, tunable_clear);
  va_list arguments;
  va_start(arguments, format);
  g_string_vprintf(listing.path, format, arguments);
  va_end(arguments);
  listing.tree = tree_find(state->document ? state->document->tree : NULL, listing.path->str);
  listing.stem = listing.path->len + 1;
  return listing;
}

static GArray *finish(Listing *listing)
{
  g_hash_table_unref(listing->listed);
  g_string_free(listing->path, TRUE);
  return listing->list;
}

/* Takes a path and a value. A setting ends its path at the first =, so no key may hold one. */
static void add(Listing *listing, char *path, char *value, size_t stem)
{
  Tunable tunable = {path, value, {.kind = CAROM_PARAM_NUMBER}};
  if (strchr(path, '=') || g_hash_table_contains(listing->listed, path)) {
    tunable_clear(&tunable);
    return;
  }
  for (size_t i = 0; i < G_N_ELEMENTS(known); i++)
    if (g_str_equal(known[i].name, path + stem))
      tunable.param = known[i];
  if (value && *value == '[')
    tunable.param.kind = CAROM_PARAM_POINT;
  tunable.param.name = path + stem;
  g_hash_table_add(listing->listed, path);
  g_array_append_val(listing->list, tunable);
}

static char *to_yaml(const Tree *value)
{
  GString *yaml = g_string_new(NULL);
  tree_append(yaml, value, false);
  return g_string_free(yaml, FALSE);
}

static void add_value(Listing *listing, const char *key, char *value)
{
  add(listing, g_strconcat(listing->path->str, ".", key, NULL), value, listing->stem);
}

static void add_key(Listing *listing, const char *key, const char *fallback)
{
  const Tree *value = tree_get(listing->tree, key);
  add_value(listing, key, tree_is_null(value) ? g_strdup(fallback) : to_yaml(value));
}

static char *number_text(double number)
{
  char text[CAROM_NUMBER_SIZE];
  return g_strdup(carom_format_number(text, number));
}

/* A point or a polygon is one value, and not a number for each coordinate. */
static bool is_numbers(const Tree *tree)
{
  double number;
  for (guint i = 0; tree->kind == TREE_LIST && i < tree_count(tree); i++)
    if (!is_numbers(tree_item(tree, i)))
      return false;
  return tree->kind == TREE_LIST ? tree_count(tree) > 0 : tree_number(tree, &number);
}

static void add_within(Listing *listing, const Tree *tree);

static void add_child(Listing *listing, const char *key, const Tree *child)
{
  size_t length = listing->path->len;
  if (!child || !key)
    return;
  if (is_numbers(child)) {
    add_value(listing, key, to_yaml(child));
    return;
  }
  g_string_append_printf(listing->path, ".%s", key);
  add_within(listing, child);
  g_string_truncate(listing->path, length);
}

static void add_within(Listing *listing, const Tree *tree)
{
  for (guint i = 0; i < tree_count(tree); i++) {
    char number[CAROM_NUMBER_SIZE];
    add_child(listing,
              tree->kind == TREE_MAP ? tree_text(tree_key(tree, i))
                                     : carom_format_number(number, i + 1),
              tree_item(tree, i));
  }
}

/* ---- Each kind of thing ---------------------------------------------------------------------- */

GArray *tunables_of_world(const RunState *state)
{
  const RunFlags *flags = &state->source->flags;
  const CaromScenarioInfo *info = carom_scenario_info(state->scenario);
  uint64_t ticks = flags->has_ticks ? flags->ticks : (uint64_t)info->ticks;
  Listing listing = begin(state, "world");
  add_value(&listing, "seed",
            g_strdup_printf("%" PRIu64, flags->has_seed ? flags->seed : info->seed));
  add(&listing, g_strdup("ticks"), g_strdup_printf("%" PRIu64, ticks), 0);
  add_value(&listing, "rate", number_text(info->rate));
  add_key(&listing, "size", NULL);
  return finish(&listing);
}

GArray *tunables_of_rule(const RunState *state, const CaromRuleInfo *rule)
{
  g_autofree char *path = rule_path(rule);
  Listing listing = begin(state, "%s", path);
  if (rule->second)
    add_value(&listing, "within", number_text(rule->within));
  add_value(&listing, "chance",
            rule->chance_formula ? g_strdup(rule->chance_formula) : number_text(rule->chance));
  if (tree_text(tree_get(listing.tree, "if")))
    add(&listing, g_strconcat(path, ".if", NULL), to_yaml(tree_get(listing.tree, "if")),
        listing.stem);
  add_child(&listing, "if", tree_get(listing.tree, "if"));
  return finish(&listing);
}

/* What it says comes first, and then what it leaves unsaid. */
static GArray *finish_with_traits(Listing *listing)
{
  add_child(listing, "props", tree_get(listing->tree, "props"));
  add_within(listing, listing->tree);
  for (const char *const *key = traits; *key && !tree_get(listing->tree, "map"); key++)
    add_key(listing, *key, NULL);
  return finish(listing);
}

GArray *tunables_of_type(const RunState *state, CaromType type)
{
  Listing listing = begin(state, "types.%s", carom_scenario_type(state->scenario, type)->name);
  add_key(&listing, "health", listing.tree ? "1" : NULL);
  return finish_with_traits(&listing);
}

GArray *tunables_of_entry(const RunState *state, uint64_t entry)
{
  Listing listing = begin(state, "objects.%" PRIu64, entry);
  if (!tree_get(listing.tree, "scatter"))
    add_key(&listing, "at", listing.tree ? "[0, 0]" : NULL);
  if (!tree_get(listing.tree, "map"))
    add_key(&listing, "health", NULL);
  return finish_with_traits(&listing);
}

GArray *tunables_of_section(const RunState *state, const char *section)
{
  Listing listing = begin(state, "%s", section);
  add_within(&listing, listing.tree);
  return finish(&listing);
}
