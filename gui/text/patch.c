#include "text/patch.h"

#include <string.h>

#include "text/splice.h"

/* Each splice outdates the tree, so the text is read again until nothing is left to do. */
typedef enum { REFUSED, SPLICED, DONE } Progress;

enum { MOST_SPLICES = 10000 };

typedef struct {
  Page page;
  char **why;
} Patch;

static Progress refuse_shared(Patch *patch, const Tree *node)
{
  *patch->why = node->kind == TREE_ALIAS
                    ? g_strdup_printf("it comes from the alias *%s", node->text)
                    : g_strdup_printf("other places share it through the anchor &%s", node->anchor);
  return REFUSED;
}

static bool is_shared(const Tree *node)
{
  return node->kind == TREE_ALIAS || node->shared;
}

/* The alias through which `<<` gives a map a key, or NULL. */
static const Tree *merged_from(const Tree *map, const char *key)
{
  const Tree *merged = tree_get(map, "<<");
  bool several = merged && merged->kind == TREE_LIST;
  for (guint i = 0; merged && i < (several ? tree_count(merged) : 1); i++) {
    const Tree *alias = several ? tree_item(merged, i) : merged;
    if (alias->target && (tree_get(alias->target, key) || merged_from(alias->target, key)))
      return alias;
  }
  return NULL;
}

/* ---- Making one value like another ----------------------------------------------------------- */

static Progress change(Patch *patch, const Tree *parent, guint index, const Tree *value);

static Progress change_list(Patch *patch, const Tree *list, const Tree *value)
{
  guint have = tree_count(list), want = tree_count(value), i = 0;
  while (i < MIN(have, want) && tree_equal(tree_item(list, i), tree_item(value, i)))
    i++;
  if (i == have)
    splice_append(&patch->page, list, NULL, tree_item(value, i));
  else if (i == want || (have > want && tree_equal(tree_item(list, i + 1), tree_item(value, i))))
    splice_remove(&patch->page, list, i);
  else if (have < want && tree_equal(tree_item(list, i), tree_item(value, i + 1)))
    splice_insert(&patch->page, list, i, tree_item(value, i));
  else
    return change(patch, list, i, tree_item(value, i));
  return SPLICED;
}

static Progress change_map(Patch *patch, const Tree *map, const Tree *value)
{
  for (guint i = 0; i < tree_count(value); i++) {
    const char *key = tree_text(tree_key(value, i));
    if (key && !tree_get(map, key)) {
      splice_append(&patch->page, map, key, tree_item(value, i));
      return SPLICED;
    }
  }
  for (guint i = 0; i < tree_count(map); i++) {
    const Tree *wanted = tree_get(value, tree_text(tree_key(map, i)));
    if (!wanted) {
      splice_remove(&patch->page, map, i);
      return SPLICED;
    }
    if (!tree_equal(tree_item(map, i), wanted))
      return change(patch, map, i, wanted);
  }
  return REFUSED;
}

static Progress change(Patch *patch, const Tree *parent, guint index, const Tree *value)
{
  const Tree *old = tree_item(parent, index);
  if (tree_equal(old, value))
    return DONE;
  if (is_shared(old))
    return refuse_shared(patch, old);
  if (old->kind == value->kind && tree_count(value) > 0)
    return (old->kind == TREE_LIST ? change_list : change_map)(patch, old, value);
  splice_replace(&patch->page, parent, index, value);
  return SPLICED;
}

/* ---- Following the path ---------------------------------------------------------------------- */

/* A value inside the lists and maps that a path names, which are not there yet. */
static Tree *wrap(const char *path, const Tree *value)
{
  g_auto(GStrv) parts = g_strsplit(path ? path : "", ".", -1);
  g_autoptr(GString) yaml = g_string_new(NULL);
  g_autoptr(GString) closers = g_string_new(NULL);
  for (char **part = parts; *part; part++) {
    bool is_entry = g_str_equal(*part, "1");
    g_string_append_c(yaml, is_entry ? '[' : '{');
    g_string_prepend_c(closers, is_entry ? ']' : '}');
    if (!is_entry) {
      append_name(yaml, *part);
      g_string_append(yaml, ": ");
    }
  }
  tree_append(yaml, value, false);
  g_string_append(yaml, closers->str);
  return tree_parse(yaml->str);
}

static Progress add(Patch *patch, const Tree *parent, const char *path, const Tree *value)
{
  TreeStep step = tree_step(parent, path);
  g_autofree char *key = parent->kind == TREE_MAP ? g_strndup(path, step.length) : NULL;
  const Tree *alias = merged_from(parent, key);
  if (alias)
    return refuse_shared(patch, alias);
  if (tree_is_null(value))
    return DONE;
  g_autoptr(Tree) wrapped = wrap(step.rest, value);
  if (!wrapped || (!key && step.rest))
    return REFUSED;
  splice_append(&patch->page, parent, key, wrapped);
  return DONE;
}

static Progress follow(Patch *patch, const Tree *parent, const char *path, const Tree *value)
{
  if (is_shared(parent))
    return refuse_shared(patch, parent);
  if (!parent->items)
    return REFUSED;

  TreeStep step = tree_step(parent, path);
  const Tree *child = tree_item(parent, step.index);
  if (!child)
    return add(patch, parent, path, value);
  if (step.rest && !tree_is_null(child))
    return follow(patch, child, step.rest, value);
  if (step.rest) {
    g_autoptr(Tree) wrapped = wrap(step.rest, value);
    return wrapped && change(patch, parent, step.index, wrapped) != REFUSED ? DONE : REFUSED;
  }
  if (!tree_is_null(value))
    return change(patch, parent, step.index, value);
  if (child->shared)
    return refuse_shared(patch, child);
  splice_remove(&patch->page, parent, step.index);
  return DONE;
}

static bool is_json(const Tree *root)
{
  return root->style == '{' && tree_key(root, 0) && tree_key(root, 0)->style == '"';
}

char *patch_text(const char *text, const char *path, const Tree *value, char **why)
{
  Patch patch = {{g_string_new(text)}, why};
  Progress progress = SPLICED;
  for (int i = 0; i < MOST_SPLICES && progress == SPLICED; i++) {
    g_autofree char *before = g_strdup(patch.page.text->str);
    g_autoptr(Tree) root = tree_parse(before);
    patch.page.json = root && is_json(root);
    progress = root ? follow(&patch, root, path, value) : REFUSED;
    if (progress == SPLICED && g_str_equal(before, patch.page.text->str))
      progress = REFUSED;
  }
  return g_string_free(patch.page.text, progress != DONE);
}
