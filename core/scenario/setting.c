/* PATH=VALUE. A setting changes the tree before it is read, so it is checked as a file is. */
#include "scenario/document.h"
#include "yaml/directory.h"

typedef struct {
  YamlParser *yaml;
  Spot spot;
  const char *path;
  Node *value; /* NULL to remove */
} Setting;

static Node *set_within(const Setting *setting, Node *parent, const char *rest, unsigned depth);

/* The part of the path that leads to `rest`, for messages. Free it with g_free(). */
static char *path_before(const Setting *setting, const char *rest)
{
  return g_strndup(setting->path, (size_t)MAX(rest - setting->path - 1, 0));
}

static Directory *directory_of(const Setting *setting, Node *parent)
{
  YamlParser *yaml = setting->yaml;

  if (!yaml->directories)
    yaml->directories = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)directory_free);
  if (!g_hash_table_contains(yaml->directories, parent))
    g_hash_table_insert(yaml->directories, parent, directory_new(parent, &yaml->report->steps));
  return g_hash_table_lookup(yaml->directories, parent);
}

static const char *after(const char *path, size_t length)
{
  return path[length] == '.' ? path + length + 1 : NULL;
}

/* A parent that is safe to change. Its aliases keep the original. */
static Node *own(const Setting *setting, Node *parent)
{
  if (!parent->shared)
    return parent;
  for (size_t i = 0; i < node_child_count(parent); i++)
    parent->items[i]->shared = true;
  return node_new_parent(&setting->yaml->pool, parent->spot, parent->kind, parent->items,
                         node_child_count(parent));
}

/* Sets the child at `index`, which may be one past the last, to what the rest of the path makes of
 * it. `key` is for a map. */
static Node *set_child(const Setting *setting, Node *parent, size_t index, Node *key,
                       const char *rest, unsigned depth)
{
  NodePool *pool = &setting->yaml->pool;
  Node *changed = own(setting, parent);
  Node *child = index == changed->count ? NULL
                : key                   ? node_value(changed, index)
                                        : node_unpack(changed->items[index], pool);
  const char *name = key ? key->text : entry_name(child);

  if (!rest && !setting->value) {
    directory_remove(directory_of(setting, changed), index, name);
    return changed;
  }
  child = rest ? set_within(setting, child, rest, depth + 1) : setting->value;
  if (!child)
    return NULL;
  directory_put(directory_of(setting, changed), pool, index, name, key, child);
  return changed;
}

/* Most keys that are made up are caught as the tree is read. But any word could be a new type, and
 * what is removed leaves nothing to read. */
static bool may_add_key(const Setting *setting, const Node *map, const char *path, const char *key)
{
  Report *report = setting->yaml->report;
  g_autofree char *where = path_before(setting, path);
  bool is_part_of_type = g_str_equal(where, "types") && after(path, strlen(key));

  if (setting->value && !is_part_of_type)
    return true;

  g_autofree const char **keys = g_new(const char *, map->count + 1);

  for (size_t i = 0; i < map->count; i++)
    keys[i] = node_key(map, i)->text;
  if (is_part_of_type)
    return report_unknown(report, setting->spot, "type", key, keys, map->count);

  g_autofree char *help = report_suggestion(key, keys, map->count);

  report_warning(report, setting->spot, "there is no '%s', so nothing is removed%s", key, help);
  return false;
}

static Node *set_in_map(const Setting *setting, Node *map, const char *path, unsigned depth)
{
  size_t index = map->count, length = directory_find(directory_of(setting, map), path, &index);

  if (length > 0)
    return set_child(setting, map, index, node_key(map, index), after(path, length), depth);

  Node *key = node_new_scalar(&setting->yaml->pool, setting->spot, path, strcspn(path, "."));

  if (!may_add_key(setting, map, path, key->text))
    return NULL;
  return set_child(setting, map, index, key, after(path, key->count), depth);
}

static void refuse_entry(const Setting *setting, const Node *list, const char *path)
{
  g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
  g_autofree char *where = path_before(setting, path);
  g_autofree char *word = g_strndup(path, strcspn(path, "."));
  NodePool scratch = {0};

  for (size_t i = 0; i < list->count; i++) {
    const char *name = entry_name(node_unpack(list->items[i], &scratch));

    if (name)
      g_ptr_array_add(names, g_strdup(name));
    pool_reuse(&scratch);
  }
  pool_clear(&scratch);

  g_autofree char *help = report_suggestion(word, (const char *const *)names->pdata, names->len);

  if (*help)
    report_error(setting->yaml->report, setting->spot, "'%s' has no entry '%s'%s", where, word,
                 help);
  else
    report_error(setting->yaml->report, setting->spot,
                 "'%s' has no entry '%s'; it has %u, which go by name or by number from 1", where,
                 word, list->count);
}

static Node *set_in_list(const Setting *setting, Node *list, const char *path, unsigned depth)
{
  size_t index = 0, length = directory_find(directory_of(setting, list), path, &index);

  if (length > 0)
    return set_child(setting, list, index, NULL, after(path, length), depth);

  g_autofree char *word = g_strndup(path, strcspn(path, "."));
  const char *rest = after(path, strlen(word));
  guint64 number = 0, last = (guint64)list->count + (!rest && setting->value);

  if (last > 0 && g_ascii_string_to_unsigned(word, 10, 1, last, &number, NULL))
    return set_child(setting, list, number - 1, NULL, rest, depth);
  refuse_entry(setting, list, path);
  return NULL;
}

static bool is_list_section(const Setting *setting, const char *rest)
{
  g_autofree char *where = path_before(setting, rest);

  return g_strv_contains(WORDS("rules", "objects", "script", "until", "expect"), where);
}

/* What `parent`, which may be absent, becomes. NULL if the path leads nowhere. */
static Node *set_within(const Setting *setting, Node *parent, const char *rest, unsigned depth)
{
  Report *report = setting->yaml->report;

  if (*rest == '\0' || *rest == '.') {
    report_error(report, setting->spot, "a part of the path is empty");
    return NULL;
  }
  if (depth > MAX_DEPTH) {
    report_error(report, setting->spot, "this is nested past the limit of %d levels", MAX_DEPTH);
    return NULL;
  }
  if (!parent || node_is_null(parent))
    parent = node_new_parent(&setting->yaml->pool, setting->spot,
                             is_list_section(setting, rest) ? NODE_LIST : NODE_MAP, NULL, 0);
  if (parent->kind == NODE_MAP)
    return set_in_map(setting, parent, rest, depth);
  if (parent->kind == NODE_LIST)
    return set_in_list(setting, parent, rest, depth);

  g_autofree char *where = path_before(setting, rest);

  report_error(report, setting->spot, "'%s' is the one value '%s', with no '%s' inside it", where,
               parent->text, rest);
  return NULL;
}

static Node *parse_value(YamlParser *yaml, const char *name, const char *text)
{
  Node *value = parser_read_value(yaml, name, text);

  /* Here a # is far more likely to start a colour than a comment. */
  if (value && *text == '#') {
    value = node_new_scalar(&yaml->pool, value->spot, text, strlen(text));
    value->quoted = true;
  }
  return value;
}

Node *setting_apply(YamlParser *yaml, Node *root, const char *label, const char *text)
{
  g_autofree char *name = g_strconcat(label, " ", text, NULL);
  g_autofree char *path = g_strndup(text, strcspn(text, "="));
  const char *equals = strchr(text, '=');
  Node *value = parse_value(yaml, name, equals ? equals + 1 : "");

  if (!value)
    return root;
  if (!equals || node_is_word(value, "")) {
    report_error(
        yaml->report, value->spot,
        "a setting is PATH=VALUE, as in types.ship.health=5; the value null removes a key");
    return root;
  }

  g_autofree char *section = g_strndup(path, strcspn(path, "."));

  if (g_strv_contains(WORDS("carom", "include", "set"), section)) {
    report_error(yaml->report, value->spot, "'%s' can be given only in the file", section);
    return root;
  }

  Setting setting = {yaml, value->spot, path, node_is_null(value) ? NULL : value};
  Node *changed = set_within(&setting, root, path, 1);

  return changed ? changed : root;
}
