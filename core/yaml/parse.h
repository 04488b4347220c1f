/* From YAML text to nodes. */
#pragma once

#include "yaml/kept-files.h"
#include "yaml/node.h"
#include "yaml/report.h"

enum { MAX_DEPTH = 64, MAX_ALIASED = 10000000 };

/* Holds the sources and nodes of one reading. Set `report`, and leave the rest as zeros. */
typedef struct {
  Report *report;
  KeptFiles *kept; /* through which files are read; it may be NULL */
  NodePool pool;
  ARRAY(Source *) sources;
  uint64_t aliased;        /* the nodes that aliases have added */
  GHashTable *directories; /* by node, of those that settings have gone into; or NULL */
} YamlParser;

void parser_clear(YamlParser *yaml);

/* Takes a source, and returns it. */
Source *parser_add(YamlParser *yaml, Source *source);

/* The tree of one of the parser's sources, with aliases and `<<` resolved, or NULL if it is not
 * YAML. The entries of lists under the top-level keys in `packed`, if that is not NULL, are left
 * as NODE_PACKED. */
Node *parser_read(YamlParser *yaml, Source *source, const char *const *packed);

/* The same for a setting's value or a default, which messages call `name`. */
Node *parser_read_value(YamlParser *yaml, const char *name, const char *text);
