#include "text/trials.h"

#include <string.h>

static const char *const lists[] = {"rules", "objects", "script", "until"};

/* A trial of LIST.NUMBER, or of something inside that. */
typedef struct {
  int list;         /* in `lists`; -1 if it is no such trial */
  guint index;      /* from 0 */
  const char *rest; /* from the dot or the = after the number */
} Numbered;

static Numbered read_numbered(const char *trial)
{
  for (int i = 0; i < (int)G_N_ELEMENTS(lists); i++) {
    if (!g_str_has_prefix(trial, lists[i]) || trial[strlen(lists[i])] != '.')
      continue;
    char *rest;
    guint64 number = g_ascii_strtoull(trial + strlen(lists[i]) + 1, &rest, 10);
    if (number > 0 && number <= G_MAXUINT && (*rest == '.' || *rest == '='))
      return (Numbered){i, (guint)number - 1, rest};
  }
  return (Numbered){-1};
}

static bool removes_entry(Numbered trial)
{
  return trial.list >= 0 && g_str_equal(trial.rest, "=null");
}

bool setting_is_within(const char *setting, const char *path)
{
  return g_str_has_prefix(setting, path) &&
         (setting[strlen(path)] == '=' || setting[strlen(path)] == '.');
}

/* A list of points is set whole only to add or remove one. The trials on either side of that are
 * kept, so that as they are written in turn each comment stays with its point. */
static bool sets_points(const char *trial)
{
  return g_str_has_prefix(trial + strcspn(trial, "="), "=[[");
}

/* Whether a number in a later trial's path may have meant another item before this one. */
static bool renumbers(const char *trial, const char *later)
{
  Numbered numbered = read_numbered(trial);
  size_t length = strcspn(trial, "=");
  return (removes_entry(numbered) && numbered.list == read_numbered(later).list) ||
         (sets_points(trial) && strncmp(trial, later, length) == 0 && later[length] == '.');
}

GStrv trials_with(const char *const *trials, const char *path, const char *value)
{
  g_autofree char *added = g_strconcat(path, "=", value, NULL);
  Numbered target = read_numbered(added);
  guint count = trials ? g_strv_length((char **)trials) : 0, first = count;
  while (first > 0 && !sets_points(added) && !renumbers(trials[first - 1], added))
    first--;

  g_autoptr(GStrvBuilder) kept = g_strv_builder_new();
  for (guint i = 0; i < count; i++) {
    bool needless = i >= first && setting_is_within(trials[i], path);
    if (!needless || (removes_entry(target) && trials[i][strlen(path)] == '='))
      g_strv_builder_add(kept, trials[i]);
  }
  if (value)
    g_strv_builder_add(kept, added);
  return g_strv_builder_end(kept);
}

/* ---- Carrying -------------------------------------------------------------------------------- */

/* One list in the two versions, and its entries as the trials so far have left them. Each is a
 * node of its version, or for one that a trial added, that trial. */
typedef struct {
  const Tree *from, *to;
  GPtrArray *old, *new;
} Versions;

static GPtrArray *entries_of(const Tree *list)
{
  GPtrArray *entries = g_ptr_array_new();
  for (guint i = 0; i < tree_count(list); i++)
    g_ptr_array_add(entries, (void *)tree_item(list, i));
  return entries;
}

/* What an entry has become: one that is the same, one of its name, or the one in its place. */
static const Tree *successor(const Versions *list, guint index)
{
  const Tree *entry = tree_item(list->from, index), *name = tree_get(entry, "name");
  guint old_count = tree_count(list->from), count = tree_count(list->to);
  if (tree_equal(entry, tree_item(list->to, index)))
    return tree_item(list->to, index);
  for (guint i = 0; i < count; i++) {
    const Tree *other = tree_item(list->to, i);
    if (name ? tree_equal(name, tree_get(other, "name")) : tree_equal(entry, other))
      return other;
  }

  /* One that was there before has only moved into the place. */
  const Tree *in_place = count == old_count ? tree_item(list->to, index) : NULL;
  for (guint i = 0; in_place && i < old_count; i++)
    if (tree_equal(in_place, tree_item(list->from, i)))
      return NULL;
  return in_place;
}

/* The index that a trial's entry now has. False if it is gone, or differs where the trial acts. */
static bool find_again(const Versions *list, Numbered trial, guint *index)
{
  const void *entry = list->old->pdata[trial.index];
  guint place;
  if (tree_count(list->from) == 0 || !g_ptr_array_find(list->from->items, entry, &place))
    return g_ptr_array_find(list->new, entry, index);

  g_autofree char *path =
      *trial.rest == '.' ? g_strndup(trial.rest + 1, strcspn(trial.rest + 1, "=")) : NULL;
  const Tree *now = successor(list, place);
  return now && tree_equal(tree_find(entry, path), tree_find(now, path)) &&
         g_ptr_array_find(list->new, now, index);
}

static char *carry_numbered(Versions *list, const char *text, Numbered trial)
{
  guint index = list->new->len;
  bool found = trial.index == list->old->len;
  if (found) {
    g_ptr_array_add(list->old, (void *)text);
    g_ptr_array_add(list->new, (void *)text);
  } else if (trial.index < list->old->len) {
    found = find_again(list, trial, &index);
  }
  if (removes_entry(trial) && trial.index < list->old->len)
    g_ptr_array_remove_index(list->old, trial.index);
  if (removes_entry(trial) && found)
    g_ptr_array_remove_index(list->new, index);
  return found ? g_strdup_printf("%s.%u%s", lists[trial.list], index + 1, trial.rest) : NULL;
}

/* A type or a rule that a trial names must still be there, though the key itself may never be. */
static bool still_applies(const char *path, const Tree *from, const Tree *to)
{
  TreeStep top = tree_step(from, path);
  const Tree *section = tree_item(from, top.index);
  TreeStep step = top.rest ? tree_step(section, top.rest) : (TreeStep){0};
  g_autofree char *holder = step.rest ? g_strndup(path, (size_t)(step.rest - path) - 1) : NULL;
  return tree_equal(tree_find(from, path), tree_find(to, path)) &&
         (!tree_find(from, holder) || tree_find(to, holder));
}

GStrv trials_carry(const char *const *trials, const Tree *from, const Tree *to, GString *lost)
{
  Versions versions[G_N_ELEMENTS(lists)];
  for (size_t i = 0; i < G_N_ELEMENTS(lists); i++) {
    const Tree *old = tree_get(from, lists[i]), *new = tree_get(to, lists[i]);
    versions[i] = (Versions){old, new, entries_of(old), entries_of(new)};
  }

  g_autoptr(GStrvBuilder) kept = g_strv_builder_new();
  const char *lost_points = NULL;
  for (; trials && *trials; trials++) {
    Numbered trial = read_numbered(*trials);
    g_autofree char *path = g_strndup(*trials, strcspn(*trials, "="));
    g_autofree char *carried = NULL;
    if (lost_points && renumbers(lost_points, *trials))
      continue;
    if (trial.list >= 0)
      carried = carry_numbered(&versions[trial.list], *trials, trial);
    else if (still_applies(path, from, to))
      carried = g_strdup(*trials);

    if (!carried && sets_points(*trials))
      lost_points = *trials;
    if (carried)
      g_strv_builder_add(kept, carried);
    else
      g_string_append_printf(lost, "%s%s", lost->len ? ", " : "", path);
  }

  for (size_t i = 0; i < G_N_ELEMENTS(lists); i++) {
    g_ptr_array_unref(versions[i].old);
    g_ptr_array_unref(versions[i].new);
  }
  return g_strv_builder_end(kept);
}
