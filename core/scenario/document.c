#include "scenario/document.h"

#include "scenario/measures.h"

#include <errno.h>
#include <sys/stat.h>

static const char *const top_keys[] = {"carom", "name",    "include", "set",    "ticks", "world",
                                       "types", "rules",   "objects", "script", "until", "expect",
                                       "view",  "measure", "$schema", NULL};

typedef struct {
  YamlParser *yaml;
  GPtrArray *files;
  GHashTable *open; /* from each file's identity to whether it is still being read */
  size_t bytes_left;
  bool broken; /* a part is missing, so what refers to it would be blamed wrongly */
} Gatherer;

typedef ARRAY(Node *) Nodes;

static Node *gather(Gatherer *gatherer, Source *source, unsigned depth);

/* ---- Joining --------------------------------------------------------------------------------- */

static Node *section_of(const Node *document, const char *key)
{
  Node *section = node_get(document, key);

  return section && !node_is_null(section) ? section : NULL;
}

static void put(Nodes *pairs, Node *key, Node *value)
{
  for (size_t i = 0; i < pairs->count; i += 2) {
    if (g_str_equal(pairs->items[i]->text, key->text)) {
      pairs->items[i + 1] = value;
      return;
    }
  }
  array_push(pairs, key);
  array_push(pairs, value);
}

/* The section `key` of all the documents, end to end. With `by_key`, a later key replaces one. */
static Node *join_section(YamlParser *yaml, const Nodes *documents, const char *key, NodeKind kind,
                          bool by_key)
{
  Nodes items = {0};
  Node *joined = NULL;

  for (size_t i = 0; i < documents->count; i++) {
    Node *section = section_of(documents->items[i], key);

    if (!section)
      continue;
    if (section->kind != kind) {
      value_refuse((Value){yaml->report, key, section}, kind == NODE_MAP ? "a map" : "a list");
      continue;
    }
    joined = section;
    for (size_t k = 0; k < node_child_count(section); k++)
      section->items[k]->shared |= section->shared;
    if (!by_key)
      array_append(&items, section->items, node_child_count(section));

    /* With more keys than this, any such section is at fault. */
    for (size_t k = 0; by_key && k < MIN(section->count, MAX_MEASURES + 1); k++)
      put(&items, node_key(section, k), node_value(section, k));
  }
  if (joined)
    joined = node_new_parent(&yaml->pool, joined->spot, kind, items.items, items.count);
  array_clear(&items);
  return joined;
}

/* The last of the documents is the one that includes the others. */
static Node *join(YamlParser *yaml, const Nodes *documents)
{
  static const struct {
    const char *key;
    NodeKind kind;
    bool by_key;
  } sections[] = {{"world", NODE_MAP, true}, {"view", NODE_MAP, true}, {"measure", NODE_MAP, true},
                  {"types", NODE_MAP},       {"rules", NODE_LIST},     {"objects", NODE_LIST},
                  {"script", NODE_LIST}};
  Node *includer = documents->items[documents->count - 1];
  Nodes pairs = {0};

  for (size_t i = 0; i < documents->count; i++) {
    const Node *document = documents->items[i];

    for (size_t k = 0; k < document->count; k++) {
      Node *key = node_key(document, k);

      if (g_strv_contains(top_keys, key->text) &&
          (document == includer || !g_str_equal(key->text, "expect")))
        put(&pairs, key, node_value(document, k));
    }
  }
  for (size_t i = 0; i < G_N_ELEMENTS(sections); i++) {
    const char *key = sections[i].key;
    Node *section = join_section(yaml, documents, key, sections[i].kind, sections[i].by_key);

    if (section)
      put(&pairs, node_new_scalar(&yaml->pool, section->spot, key, strlen(key)), section);
  }

  Node *joined = node_new_parent(&yaml->pool, includer->spot, NODE_MAP, pairs.items, pairs.count);

  array_clear(&pairs);
  return joined;
}

/* ---- Files ----------------------------------------------------------------------------------- */

static char *identity_of(const struct stat *status)
{
  return g_strdup_printf("%ju:%ju", (uintmax_t)status->st_dev, (uintmax_t)status->st_ino);
}

static bool fetch(Gatherer *gatherer, Source *source, Spot blame)
{
  Report *report = gatherer->yaml->report;
  int fault =
      source->text ? 0 : kept_files_read(gatherer->yaml->kept, source, gatherer->bytes_left);

  if (fault == EFBIG || source->length > gatherer->bytes_left)
    return report_error(report, blame, "the file, with its includes, is past the limit of 1 GiB");
  if (fault && blame.source == source)
    return report_error(report, blame, "cannot read this file: %s", g_strerror(fault));
  if (fault)
    return report_error(report, blame, "cannot read '%s': %s", source->name, g_strerror(fault));
  gatherer->bytes_left -= source->length;
  return true;
}

static char *path_beside(const char *file, const char *path)
{
  g_autofree char *folder = g_path_get_dirname(file);

  if (g_path_is_absolute(path) || g_str_equal(folder, "."))
    return g_strdup(path);
  return g_build_filename(folder, path, NULL);
}

/* Adds an included file's tree to `documents`, unless another include has brought it in. */
static bool include(Gatherer *gatherer, Value entry, unsigned depth, Nodes *documents)
{
  const char *written = NULL;
  struct stat status;
  void *is_open = NULL;

  if (!value_text(entry, &written))
    return false;

  g_autofree char *path = path_beside(entry.node->spot.source->name, written);

  if (kept_files_stat(gatherer->yaml->kept, path, &status) != 0)
    return value_error(entry, "cannot read '%s': %s%s", path, g_strerror(errno),
                       strchr(written, '\\') ? "; write / between folders" : "");
  if (!S_ISREG(status.st_mode))
    return value_error(entry, "cannot include '%s', which is not a regular file", path);

  g_autofree char *identity = identity_of(&status);

  if (g_hash_table_lookup_extended(gatherer->open, identity, NULL, &is_open))
    return !is_open || value_error(entry, "this include makes a cycle: '%s' includes itself", path);
  if (depth > MAX_INCLUDE_DEPTH)
    return value_error(entry, "includes are nested past the limit of %d deep", MAX_INCLUDE_DEPTH);

  Source *source = parser_add(gatherer->yaml, source_new(path, NULL, 0));

  if (!fetch(gatherer, source, entry.node->spot))
    return false;
  g_hash_table_insert(gatherer->open, g_strdup(identity), source);

  Node *document = gather(gatherer, source, depth);

  g_hash_table_insert(gatherer->open, g_strdup(identity), NULL);
  if (document)
    array_push(documents, document);
  return document != NULL;
}

/* This comes before all else, since a newer format would explain any other fault. */
static bool check_version(Value root)
{
  Value version = value_get(root, "carom");
  int64_t number = FORMAT_VERSION;

  value_integer(version, RANGE_FROM(1), &number);
  return number <= FORMAT_VERSION ||
         value_error(version,
                     "this file is in format version %" G_GINT64_FORMAT
                     ", and Carom %s reads only version %d; it needs a newer Carom",
                     number, carom_version(), FORMAT_VERSION);
}

static Node *apply_own_settings(YamlParser *yaml, Node *document, Value settings)
{
  for (size_t i = 0, count = value_item_count(settings); i < count; i++) {
    Value entry = value_item(settings, i);

    if (entry.node->kind != NODE_SCALAR) {
      value_refuse(entry, "a list of texts such as \"world.seed=2\"");
      continue;
    }

    g_autofree char *place = spot_describe(entry.node->spot);
    g_autofree char *label = g_strconcat(place, ": set", NULL);

    document = setting_apply(yaml, document, label, entry.node->text);
  }
  return document;
}

static Node *gather(Gatherer *gatherer, Source *source, unsigned depth)
{
  YamlParser *yaml = gatherer->yaml;
  Value root = {yaml->report, "a scenario", parser_read(yaml, source, WORDS("objects", "script"))};

  g_ptr_array_add(gatherer->files, source);
  if (!root.node || !check_version(root))
    return NULL;
  if (node_is_null(root.node))
    return node_new_parent(&yaml->pool, root.node->spot, NODE_MAP, NULL, 0);
  if (root.node->kind != NODE_MAP) {
    value_error(root, "this is not a scenario, which is a map with keys such as 'types:'");
    return NULL;
  }
  value_has_keys(root, "a map", top_keys);

  Value includes = value_get(root, "include");
  Nodes documents = {0};

  for (size_t i = 0; i < value_item_count(includes) && !report_is_full(yaml->report); i++)
    if (!include(gatherer, value_item(includes, i), depth + 1, &documents))
      gatherer->broken = true;
  array_push(&documents, root.node);

  Node *document = documents.count > 1 ? join(yaml, &documents) : root.node;

  array_clear(&documents);
  return gatherer->broken ? NULL : apply_own_settings(yaml, document, value_get(root, "set"));
}

/* No path begins with a dash, so a setting that does names the flag that it came from. */
static Node *apply_given_setting(YamlParser *yaml, Node *document, const char *text)
{
  size_t length = strcspn(text, " =");

  if (!g_str_has_prefix(text, "--") || text[length] != ' ')
    return setting_apply(yaml, document, "--set", text);

  g_autofree char *flag = g_strndup(text, length);

  return setting_apply(yaml, document, flag, text + length + 1);
}

Node *document_read(YamlParser *yaml, Source *source, const char *const *settings, GPtrArray *files)
{
  g_autoptr(GHashTable) open = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  Gatherer gatherer = {yaml, files, open, MAX_SOURCE_BYTES};
  struct stat status;

  if (!source->text && kept_files_stat(yaml->kept, source->name, &status) == 0)
    g_hash_table_insert(open, identity_of(&status), source);
  if (!fetch(&gatherer, source, (Spot){source}))
    return NULL;

  Node *document = gather(&gatherer, source, 0);

  for (; document && settings && *settings; settings++)
    document = apply_given_setting(yaml, document, *settings);
  if (document)
    value_has_keys((Value){yaml->report, "a scenario", document}, "a map", top_keys);
  return document;
}
