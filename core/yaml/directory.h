/* The children of a map by their keys, or of a list by their `name`, kept up as those are edited.
 */
#pragma once

#include "yaml/node.h"

typedef struct Directory Directory;

/* Each function adds to `steps` the children that it looks at. */
Directory *directory_new(Node *parent, uint64_t *steps);
void directory_free(Directory *directory);

/* Finds the first child with the longest name that a path begins with, up to a dot or its end. A
 * name may hold dots of its own. Returns the name's length, or 0. */
size_t directory_find(Directory *directory, const char *path, size_t *place);

/* These change the parent itself, which must not be shared. `key` is for a map. */

/* At a place that may be one past the last. `old_name` is what the child there was called. */
void directory_put(Directory *directory, NodePool *pool, size_t place, const char *old_name,
                   Node *key, Node *child);
void directory_remove(Directory *directory, size_t place, const char *name);

/* What an unpacked entry of a list is called, or NULL. */
const char *entry_name(const Node *entry);
