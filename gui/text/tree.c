#include "text/tree.h"

#include <math.h>
#include <string.h>

#define NAME_CHARACTERS G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "-_"

static bool is_map(const Tree *tree)
{
  return tree && tree->kind == TREE_MAP;
}

guint tree_count(const Tree *tree)
{
  return tree && tree->items ? tree->items->len / (is_map(tree) ? 2 : 1) : 0;
}

const Tree *tree_item(const Tree *tree, guint index)
{
  return index < tree_count(tree) ? tree->items->pdata[is_map(tree) ? 2 * index + 1 : index] : NULL;
}

const Tree *tree_key(const Tree *map, guint index)
{
  return is_map(map) && index < tree_count(map) ? map->items->pdata[(size_t)2 * index] : NULL;
}

const Tree *tree_get(const Tree *map, const char *key)
{
  for (guint i = 0; is_map(map) && i < tree_count(map); i++)
    if (g_strcmp0(tree_text(tree_key(map, i)), key) == 0)
      return tree_item(map, i);
  return NULL;
}

const char *tree_text(const Tree *tree)
{
  return tree && tree->kind == TREE_SCALAR ? tree->text : NULL;
}

static bool is_null_word(const char *text)
{
  return !*text || g_str_equal(text, "~") || g_ascii_strcasecmp(text, "null") == 0;
}

bool tree_is_null(const Tree *tree)
{
  return !tree || (tree->kind == TREE_SCALAR && !tree->style && is_null_word(tree->text));
}

bool tree_number(const Tree *tree, double *number)
{
  if (!tree_text(tree) || tree->style)
    return false;
  char *end;
  double read = g_ascii_strtod(tree->text, &end);
  if (end == tree->text || *end || !isfinite(read))
    return false;
  *number = read;
  return true;
}

bool tree_point(const Tree *tree, CaromVec *point)
{
  CaromVec read;
  if (is_map(tree) || tree_count(tree) != 2 || !tree_number(tree_item(tree, 0), &read.x) ||
      !tree_number(tree_item(tree, 1), &read.y))
    return false;
  *point = read;
  return true;
}

/* ---- Comparing ------------------------------------------------------------------------------- */

/* A block of text gains its last line break when anything is written after it. */
static size_t length_without_breaks(const char *text)
{
  size_t length = strlen(text);
  while (length > 0 && text[length - 1] == '\n')
    length--;
  return length;
}

static bool scalars_equal(const Tree *first, const Tree *second)
{
  double a = 0, b = 0;
  bool is_number = tree_number(first, &a);
  if (is_number != tree_number(second, &b))
    return false;
  if (is_number && fabs(a) < 0x1p53) /* a seed has more digits than a double */
    return a == b;
  size_t length = length_without_breaks(first->text);
  return length == length_without_breaks(second->text) &&
         memcmp(first->text, second->text, length) == 0;
}

static const Tree *counterpart(const Tree *first, guint index, const Tree *second)
{
  const char *key = tree_text(tree_key(first, index));
  bool in_step = g_strcmp0(key, tree_text(tree_key(second, index))) == 0;
  return in_step ? tree_item(second, index) : tree_get(second, key);
}

bool tree_equal(const Tree *first, const Tree *second)
{
  first = first && first->target ? first->target : first;
  second = second && second->target ? second->target : second;
  if (tree_is_null(first) || tree_is_null(second))
    return tree_is_null(first) && tree_is_null(second);
  if (first->kind != second->kind || tree_count(first) != tree_count(second))
    return false;
  if (first->kind == TREE_SCALAR)
    return scalars_equal(first, second);
  for (guint i = 0; i < tree_count(first); i++)
    if (!tree_equal(tree_item(first, i), counterpart(first, i, second)))
      return false;
  return true;
}

/* ---- Paths ----------------------------------------------------------------------------------- */

/* How much of the path a name takes up, or 0. A name may hold dots of its own. */
static size_t match(const char *name, const char *path)
{
  if (!name || !g_str_has_prefix(path, name))
    return 0;
  size_t length = strlen(name);
  return path[length] == '.' || path[length] == '\0' ? length : 0;
}

TreeStep tree_step(const Tree *parent, const char *path)
{
  guint count = tree_count(parent);
  TreeStep step = {count};
  for (guint i = 0; i < count; i++) {
    const Tree *item = tree_item(parent, i);
    const Tree *name =
        is_map(parent) ? tree_key(parent, i) : tree_get(item->target ? item->target : item, "name");
    if (match(tree_text(name), path) > step.length)
      step = (TreeStep){i, strlen(name->text)};
  }
  if (step.length == 0) {
    step.length = strcspn(path, ".");
    g_autofree char *word = g_strndup(path, step.length);
    guint64 number;
    if (count > 0 && !is_map(parent) &&
        g_ascii_string_to_unsigned(word, 10, 1, count, &number, NULL))
      step.index = (guint)number - 1;
  }
  step.rest = path[step.length] ? path + step.length + 1 : NULL;
  return step;
}

const Tree *tree_find(const Tree *tree, const char *path)
{
  while (tree && path) {
    TreeStep step = tree_step(tree, path);
    tree = tree_item(tree, step.index);
    path = step.rest;
  }
  return tree;
}

bool is_plain_name(const char *name)
{
  return g_ascii_isalpha(*name) && name[strspn(name, NAME_CHARACTERS)] == '\0' &&
         !is_null_word(name);
}

/* ---- Writing --------------------------------------------------------------------------------- */

void append_name(GString *out, const char *name)
{
  if (is_plain_name(name))
    g_string_append(out, name);
  else
    carom_append_json_string(out, name);
}

static void append_json_word(GString *out, const Tree *word)
{
  double number;
  bool is_whole = *word->text != '0' && word->text[strspn(word->text, G_CSET_DIGITS)] == '\0';
  if (is_whole || g_str_equal(word->text, "true") || g_str_equal(word->text, "false"))
    g_string_append(out, word->text); /* a seed has more digits than a double */
  else if (tree_number(word, &number))
    carom_append_json_number(out, number);
  else
    carom_append_json_string(out, word->text);
}

static void append_scalar(GString *out, const Tree *scalar, bool json)
{
  if (tree_is_null(scalar))
    g_string_append(out, "null");
  else if (scalar->style || strpbrk(scalar->text, ",[]{}:#\n"))
    carom_append_json_string(out, scalar->text);
  else if (json)
    append_json_word(out, scalar);
  else
    g_string_append(out, scalar->text);
}

void tree_append(GString *out, const Tree *tree, bool json)
{
  tree = tree->target ? tree->target : tree;
  if (tree->kind == TREE_SCALAR) {
    append_scalar(out, tree, json);
    return;
  }
  g_string_append_c(out, is_map(tree) ? '{' : '[');
  for (guint i = 0; i < tree->items->len; i++) {
    const Tree *item = tree->items->pdata[i];
    if (i > 0)
      g_string_append(out, is_map(tree) && i % 2 ? ": " : ", ");
    if (json && is_map(tree) && i % 2 == 0 && tree_text(item))
      carom_append_json_string(out, item->text);
    else
      tree_append(out, item, json);
  }
  g_string_append_c(out, is_map(tree) ? '}' : ']');
}
