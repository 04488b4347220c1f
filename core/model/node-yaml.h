/* From YAML text to nodes. */
#pragma once

#include "model/node-report.h"
#include "model/node.h"

enum { MAX_DEPTH = 64, MAX_ALIASED = 10000000 };

/* Holds the sources and nodes of one reading. Set `report`, and leave the rest as zeros. */
typedef struct {
  Report *report;
  NodePool pool;
  ARRAY(Source *) sources;
  uint64_t aliased; /* the nodes that aliases have added */
} Forest;

void forest_clear(Forest *forest);

/* Takes a source, and returns it. */
Source *forest_add(Forest *forest, Source *source);

/* The tree of one of the forest's sources, with aliases and `<<` resolved, or NULL if it is not
 * YAML. The entries of lists under the top-level keys in `packed`, if that is not NULL, are left
 * as NODE_PACKED. */
Node *forest_parse(Forest *forest, Source *source, const char *const *packed);

/* The same for a setting's value or a default, which messages call `name`. */
Node *forest_parse_value(Forest *forest, const char *name, const char *text);
