/* Single changes to a YAML text, each of which leaves all other bytes alone. The nodes must be of a
 * tree of that text, which is out of date afterwards. What is written is in the style of its
 * surroundings: flow or block, their indentation, their line ends, and JSON in a JSON file. */
#pragma once

#include "text/tree.h"

typedef struct {
  GString *text;
  bool json;
} Page;

/* Replaces an item of a list, or a value of a map. */
void splice_replace(Page *page, const Tree *parent, guint index, const Tree *value);

/* Adds an item to the end of a list, or with a key a pair to the end of a map. */
void splice_append(Page *page, const Tree *parent, const char *key, const Tree *value);

/* Adds an item to a list, before the one at `index` and the lines of comment that lead up to that.
 */
void splice_insert(Page *page, const Tree *list, guint index, const Tree *value);

/* Removes an item or a pair. Where it has lines to itself they go too, with any comment on them. */
void splice_remove(Page *page, const Tree *parent, guint index);
