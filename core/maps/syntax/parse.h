/* From the text of a map's file to a tree. */
#pragma once

#include "maps/tree.h"

/* The tree of a source, in XML or JSON; or NULL, having reported why there is none. The root is a
 * map, and that of XML has its element's name as its `type`. */
Node *syntax_parse(Trees *trees, Source *source, const char *noun);
