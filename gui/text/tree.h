/* YAML as a tree that knows which bytes of its text each node came from. */
#pragma once

#include <carom/carom.h>

typedef enum { TREE_SCALAR, TREE_LIST, TREE_MAP, TREE_ALIAS } TreeKind;

typedef struct Tree Tree;

struct Tree {
  TreeKind kind;
  char style;       /* its first byte if that is one of ' " | > [ {, and otherwise 0 */
  char *text;       /* a scalar's value, or an alias's name */
  GPtrArray *items; /* of a map: key, value, key, value, ... */

  char *anchor;
  bool shared;        /* some alias names its anchor */
  const Tree *target; /* of an alias */

  size_t lead;       /* where it starts, with its anchor and tag */
  size_t start, end; /* without them, and without the comments and line breaks after it */
};

/* The first document of a text in UTF-8, or NULL if it has none or is not YAML. */
Tree *tree_parse(const char *text);
void tree_free(Tree *tree);

/* The first offset from `at` that is no space, line break or comment. */
size_t skip_blanks(const char *text, size_t at);

/* ---- Reading. Each of these takes NULL for a node that is absent. ---------------------------- */

/* How many items or pairs it has; one of those items or values; and a map's key. */
guint tree_count(const Tree *tree);
const Tree *tree_item(const Tree *tree, guint index);
const Tree *tree_key(const Tree *map, guint index);

/* The value of a key, or NULL. */
const Tree *tree_get(const Tree *map, const char *key);

/* A scalar's value, or NULL. */
const char *tree_text(const Tree *tree);

/* Whether it is absent, empty, `~` or `null`. */
bool tree_is_null(const Tree *tree);

/* These leave their result alone, and return false, for anything but a number and [x, y]. */
bool tree_number(const Tree *tree, double *number);
bool tree_point(const Tree *tree, CaromVec *point);

/* Whether two say the same, whatever their style and the order of their keys. */
bool tree_equal(const Tree *first, const Tree *second);

/* ---- Paths, as in settings ------------------------------------------------------------------- */

typedef struct {
  guint index;      /* of the child; tree_count() if there is none such */
  size_t length;    /* of the part of the path that names it */
  const char *rest; /* after that and its dot, or NULL */
} TreeStep;

/* Follows the first part of a path. */
TreeStep tree_step(const Tree *parent, const char *path);

/* Follows all of it. A NULL path leads to the tree itself. */
const Tree *tree_find(const Tree *tree, const char *path);

/* Whether a name can stand in a path, and in YAML with no quotes. */
bool is_plain_name(const char *name);

/* ---- Writing --------------------------------------------------------------------------------- */

/* Appends a tree on one line, as YAML or as JSON. */
void tree_append(GString *out, const Tree *tree, bool json);

/* Appends a name, in quotes if it needs them. */
void append_name(GString *out, const char *name);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Tree, tree_free)
