#include "text/rewrite.h"

#include <string.h>

#include "text/patch.h"

#define INCLUDED "it comes from an included file, which other scenarios may share"

/* One setting, on its way into a text. */
typedef struct {
  const char *text, *file;
  const char *path, *yaml;
  const Tree *value;
  const Tree *own;            /* the text alone */
  const Tree *before, *after; /* the whole scenario, without the setting and with it */
} Job;

Tree *scenario_tree(const char *text, const char *file, const char *const *settings, GError **error)
{
  g_autofree char *whole = carom_scenario_expand(text, -1, file, settings, error);
  Tree *tree = whole ? tree_parse(*whole ? whole : "{}") : NULL;
  if (whole && !tree)
    g_set_error(error, CAROM_ERROR, CAROM_ERROR_INPUT, "%s cannot be read for editing", file);
  return tree;
}

/* Takes a text, or NULL, and returns it if it says what it should. */
static char *checked(const Job *job, char *text)
{
  g_autoptr(Tree) tree = text ? scenario_tree(text, job->file, NULL, NULL) : NULL;
  if (tree && tree_equal(tree, job->after))
    return text;
  g_free(text);
  return NULL;
}

/* The path as the text alone would have it, or NULL if it leads into an include. The entries of
 * includes come first in a list, so the numbers of the others shift. */
static char *own_path(const Job *job)
{
  static const char *const joined[] = {"types", "rules", "objects", "script", NULL};
  TreeStep top = tree_step(job->before, job->path);
  g_autofree char *section = g_strndup(job->path, top.length);
  if (!top.rest || !g_strv_contains(joined, section))
    return g_strdup(job->path);

  const Tree *all = tree_item(job->before, top.index), *own = tree_get(job->own, section);
  own = own && own->target ? own->target : own;
  TreeStep step = tree_step(all, top.rest);
  guint included = tree_count(all) - MIN(tree_count(own), tree_count(all));
  if (step.index < included && tree_get(job->own, "include"))
    return NULL;
  if (g_str_equal(section, "types") || step.index < included)
    return g_strdup(job->path);
  return g_strdup_printf("%s.%u%s", section, step.index - included + 1, top.rest + step.length);
}

static char *write_in_place(const Job *job, char **why)
{
  g_autofree char *path = own_path(job);
  char *text = path ? checked(job, patch_text(job->text, path, job->value, why)) : NULL;
  if (text || *why)
    return text;
  if (path && tree_get(job->own, "set"))
    *why = g_strdup("an entry of 'set' has a say in it");
  else if (tree_get(job->own, "include"))
    *why = g_strdup(INCLUDED);
  else
    *why = g_strdup("changing it where it stands would change something else");
  return NULL;
}

/* ---- Entries of `set` ------------------------------------------------------------------------ */

/* A name outlasts changes to the includes, where a number would not. */
static char *lasting_path(const Job *job)
{
  TreeStep top = tree_step(job->before, job->path);
  const Tree *section = tree_item(job->before, top.index);
  if (!top.rest || !section || section->kind != TREE_LIST)
    return g_strdup(job->path);
  TreeStep step = tree_step(section, top.rest);
  const char *name = tree_text(tree_get(tree_item(section, step.index), "name"));
  if (!name || !is_plain_name(name))
    return g_strdup(job->path);
  return g_strdup_printf("%.*s.%s%s", (int)top.length, job->path, name, top.rest + step.length);
}

/* `set` may be one text, for a list of one. */
static guint count_entries(const Tree *set)
{
  return tree_text(set) ? !tree_is_null(set) : tree_count(set);
}

static const Tree *entry_at(const Tree *set, guint index)
{
  return tree_text(set) ? set : tree_item(set, index);
}

/* Puts the setting in place of an entry, or after the last. */
static char *write_entry(const Job *job, const char *path, guint index)
{
  const Tree *set = tree_get(job->own, "set");
  g_autofree char *setting = g_strconcat(path, "=", job->yaml, NULL);
  g_autoptr(GString) yaml = g_string_new("[");
  for (guint i = 0; i < MAX(count_entries(set), index + 1); i++) {
    g_string_append(yaml, i > 0 ? ", " : "");
    if (i == index)
      carom_append_json_string(yaml, setting);
    else
      tree_append(yaml, entry_at(set, i), false);
  }
  g_string_append_c(yaml, ']');

  g_autoptr(Tree) entries = tree_parse(yaml->str);
  g_autofree char *why = NULL;
  return entries ? checked(job, patch_text(job->text, "set", entries, &why)) : NULL;
}

static char *update_entry(const Job *job, const char *path)
{
  const Tree *set = tree_get(job->own, "set");
  for (guint i = count_entries(set); i-- > 0;) {
    const char *entry = tree_text(entry_at(set, i));
    if (entry && g_str_has_prefix(entry, path) && entry[strlen(path)] == '=')
      return write_entry(job, path, i);
  }
  return NULL;
}

/* ---- Each setting in turn -------------------------------------------------------------------- */

static char *write_setting(const Job *job, GString *doubts)
{
  g_autofree char *why = NULL, *path = lasting_path(job);
  char *text = write_in_place(job, &why);
  if (text || (text = update_entry(job, path)) || (text = update_entry(job, job->path)))
    return text;
  g_string_append_printf(doubts, "%s: %s.\n", path, why);
  return write_entry(job, path, count_entries(tree_get(job->own, "set")));
}

static char *rewrite_once(const char *text, const char *file, const char *setting, GString *doubts,
                          GError **error)
{
  g_autoptr(Tree) before = scenario_tree(text, file, NULL, error);
  g_autoptr(Tree) after =
      before ? scenario_tree(text, file, (const char *[]){setting, NULL}, error) : NULL;
  if (!after)
    return NULL;
  if (tree_equal(before, after))
    return g_strdup(text);

  g_autofree char *path = g_strndup(setting, strcspn(setting, "="));
  const char *yaml = setting + strlen(path) + 1;
  g_autoptr(Tree) own = tree_parse(text);
  g_autoptr(Tree) parsed = tree_parse(yaml);

  /* In a setting, a # starts a colour and not a comment. */
  const Tree *value = *yaml == '#' ? tree_find(after, path) : parsed;
  Job job = {text, file, path, yaml, value, own, before, after};
  char *written = own && value ? write_setting(&job, doubts) : NULL;
  if (!written)
    g_set_error(error, CAROM_ERROR, CAROM_ERROR_INPUT, "%s has no place for a change of %s", file,
                path);
  return written;
}

char *rewrite_scenario(const char *text, const char *file, const char *const *settings,
                       GString *doubts, GError **error)
{
  char *written = g_strdup(text);
  for (; written && *settings; settings++) {
    g_autofree char *earlier = written;
    written = rewrite_once(earlier, file, *settings, doubts, error);
  }
  return written;
}
